"""What goes into the engine, a game's events, and what comes out, a judgement."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from referee.engine.deal import Agreed, Deal, Entry
from referee.engine.events import Event, Move, Pays
from referee.engine.roles import Gap
from referee.engine.ruleset import Rules, Ruleset
from referee.table.counters import Amount, Payment, Score, totals

Verdict = Literal["legal", "illegal", "undetermined", "unreadable"]
Kind = Literal["breach", "gap", "unreadable", "warning"]


class Finding(NamedTuple):
    kind: Kind
    line: int
    message: str
    player: str | None = None
    rules: Rules = ()
    instead: tuple[Move, ...] = ()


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


class Step(NamedTuple):
    """One event as the referee saw it. A step with no event is the stakes or the settlement."""

    line: int
    event: Event | None
    rules: Rules
    entries: list[Entry]
    narration: str
    scene: dict[str, Any]


@dataclass(slots=True)
class Ruling:
    """The judgement of one deal. `deal` is its last state."""

    line: int
    deal: Deal
    findings: list[Finding]
    steps: list[Step]
    abandoned: bool
    payments_unchecked: bool = False

    @property
    def complete(self) -> bool:
        return self.deal.over and not self.abandoned

    @property
    def payments(self) -> list[Payment]:
        return [entry.due for entry in self.deal.book if isinstance(entry.due, Payment)]

    @property
    def scores(self) -> list[Score]:
        return [entry.due for entry in self.deal.book if isinstance(entry.due, Score)]

    @property
    def gaps(self) -> list[Gap]:
        return [entry.due for entry in self.deal.book if isinstance(entry.due, Gap)]

    @property
    def priced(self) -> bool:
        return not any(gap.undetermined for gap in self.gaps)

    @property
    def verdict(self) -> Verdict:
        if any(finding.kind == "unreadable" for finding in self.findings):
            return "unreadable"
        if any(finding.kind == "breach" for finding in self.findings):
            return "illegal"
        return "legal" if self.priced else "undetermined"


def worst(verdicts: set[Verdict]) -> Verdict:
    order: tuple[Verdict, ...] = ("unreadable", "illegal", "undetermined")
    return next((verdict for verdict in order if verdict in verdicts), "legal")


def reckoning(dues: list[Any]) -> dict[tuple[str, str], Amount]:
    """Payments and scores in a form that does not depend on how they were itemised."""
    scores = [Payment("", due.player, due.points) for due in dues if isinstance(due, Score)]
    total = totals([due for due in dues if isinstance(due, Payment)] + scores)
    return {pair: amount for pair, amount in total.items() if amount and pair[0] != pair[1]}


@dataclass(slots=True)
class Judgement:
    rules: Ruleset
    rulings: list[Ruling]
    rests_on: list[str] = field(default_factory=list)

    @property
    def verdict(self) -> Verdict:
        return worst({ruling.verdict for ruling in self.rulings})

    @property
    def findings(self) -> list[Finding]:
        return [finding for ruling in self.rulings for finding in ruling.findings]

    @property
    def outcome(self) -> object:
        """The verdict and the payments: what a crux must change for the result to rest on it."""
        books = ([entry.due for entry in ruling.deal.book] for ruling in self.rulings)
        return self.verdict, [reckoning(book) for book in books]
