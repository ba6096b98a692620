"""What goes into the engine, a game's events, and what comes out, a judgement."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, starmap
from typing import Any, Literal, NamedTuple

from referee.engine.deal import Agreed, Deal, Entry
from referee.engine.events import Event, Move, Pays
from referee.engine.roles import Gap
from referee.engine.ruleset import Rules, Ruleset
from referee.table.counters import Amount, Payment, Score

Verdict = Literal["legal", "illegal", "undetermined", "unreadable"]
Kind = Literal["breach", "gap", "unreadable", "warning"]
VERDICT_OF: dict[Kind, Verdict] = {
    "unreadable": "unreadable",
    "breach": "illegal",
    "gap": "legal",
    "warning": "legal",
}


class Finding(NamedTuple):
    kind: Kind
    line: int
    message: str
    player: str | None = None
    rules: Rules = ()
    instead: tuple[Move, ...] = ()


class Runs:
    """Events with their lines. Those on consecutive lines are kept as one run, which is lighter."""

    __slots__ = ("runs",)

    def __init__(self) -> None:
        # Each run, and the line of its first event.
        self.runs: list[tuple[list[Event], int]] = []

    def __iter__(self) -> Iterator[tuple[int, Event]]:
        return chain.from_iterable(starmap(enumerate, self.runs))

    def __bool__(self) -> bool:
        return bool(self.runs)

    def append(self, numbered: tuple[int, Event]) -> None:
        line, event = numbered
        self.runs.append(([event], line))

    @property
    def last_line(self) -> int:
        run, first = self.runs[-1] if self.runs else ([], 1)
        return first + len(run) - 1

    def count_above(self, line: int) -> int:
        return sum(min(line - first, len(run)) for run, first in self.runs if first < line)


@dataclass(slots=True)
class DealRecord:
    """One deal's events, each with its line."""

    line: int
    agreed: Agreed
    headers: list[tuple[int, Event]] = field(default_factory=list)
    hands: list[tuple[int, Event]] = field(default_factory=list)
    events: Runs = field(default_factory=Runs)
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
    gaps: list[Gap]
    abandoned: bool
    payments_unchecked: bool = False
    priced: bool = field(init=False)
    verdict: Verdict = field(init=False)

    def __post_init__(self) -> None:
        self.priced = not (self.gaps and any(gap.undetermined for gap in self.gaps))
        self.verdict = "legal" if self.priced else "undetermined"
        if self.findings:
            self.verdict = worst({self.verdict, *(VERDICT_OF[f.kind] for f in self.findings)})

    @property
    def complete(self) -> bool:
        return self.deal.over and not self.abandoned

    @property
    def payments(self) -> list[Payment]:
        return [entry.due for entry in self.deal.book if isinstance(entry.due, Payment)]

    @property
    def scores(self) -> list[Score]:
        return [entry.due for entry in self.deal.book if isinstance(entry.due, Score)]


def worst(verdicts: set[Verdict]) -> Verdict:
    for verdict in ("unreadable", "illegal", "undetermined"):
        if verdict in verdicts:
            return verdict
    return "legal"


def reckoning(dues: list[Any]) -> dict[tuple[str, str], Amount]:
    """Payments and scores in a form that does not depend on how they were itemised."""
    total: dict[tuple[str, str], Amount] = {}
    for due in dues:
        if type(due) is Score:
            due = Payment("", *due)
        if type(due) is Payment and due.payer != due.payee:
            pair = due.payer, due.payee
            total[pair] = total[pair] + due.amount if pair in total else due.amount
    if all(total.values()):
        return total
    return {pair: amount for pair, amount in total.items() if amount}


@dataclass(slots=True)
class Judgement:
    rules: Ruleset
    rulings: list[Ruling]
    rests_on: list[str] = field(default_factory=list)
    verdict: Verdict = field(init=False)

    def __post_init__(self) -> None:
        self.verdict = worst({ruling.verdict for ruling in self.rulings})

    @property
    def findings(self) -> list[Finding]:
        return [finding for ruling in self.rulings for finding in ruling.findings]

    @property
    def outcome(self) -> object:
        """The verdict and the payments: what a crux must change for the result to rest on it."""
        books = ([entry.due for entry in ruling.deal.book] for ruling in self.rulings)
        return self.verdict, [reckoning(book) for book in books]
