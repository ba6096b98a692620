"""What goes into the engine: a game's events, deal by deal."""

from dataclasses import dataclass, field

from referee.engine.deal import Agreed
from referee.engine.events import Event, Pays


@dataclass(slots=True)
class DealRecord:
    """One deal's events, each with its line."""

    line: int
    agreed: Agreed
    headers: list[tuple[int, Event]] = field(default_factory=list)
    hands: list[tuple[int, Event]] = field(default_factory=list)
    events: list[tuple[int, Event]] = field(default_factory=list)
    payments: list[tuple[int, Pays]] = field(default_factory=list)


@dataclass(slots=True)
class Record:
    players: tuple[str, ...]
    deals: list[DealRecord]
