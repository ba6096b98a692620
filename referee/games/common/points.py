"""The points on which a game's variants may differ, each put to the referee as a few logs.

A comparison prints what the referee answers, so its words hold for any variant and any reading.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from referee.engine import Amount, Moment
from referee.engine.deal import Entry
from referee.engine.plan import Term
from referee.engine.rule import Rule
from referee.table.counters import Payment, Score, net

T = TypeVar("T")
# A log without its `rules:` line.
Lines = tuple[str, ...]


class Trial(NamedTuple):
    """What a variant makes of a log. `tricks` and `book` are those of its last deal.

    `stand_ins` were agreed for it, for the prices that the variant lacks.
    """

    lines: Lines
    legal: bool
    tricks: Mapping[str, int]
    book: list[Entry]
    stand_ins: Mapping[str, Amount | str]
    cited: frozenset[Rule]

    @property
    def payments(self) -> list[Payment]:
        return [entry.due for entry in self.book if isinstance(entry.due, Payment)]

    def at(self, moment: Moment) -> "Trial":
        """With only what fell due at that moment."""
        return self._replace(book=[entry for entry in self.book if entry.moment is moment])

    def paid(self, payer: str, payee: str) -> Amount:
        """On balance, so that it is negative if the payee has paid more."""
        return net(p for p in self.payments if {*p.accounts} == {payer, payee}).get(payee, 0)

    def marked(self, player: str) -> Amount:
        scores = (entry.due for entry in self.book if isinstance(entry.due, Score))
        return sum(score.points for score in scores if score.player == player)


class Answer(NamedTuple):
    value: object
    trial: Trial


class Trials:
    """One variant, questioned on one point.

    Two variants are parted by a case that both have answered, and not alike. So a rule for a
    contract that one of them lacks parts nothing.
    """

    def __init__(self, judge: Callable[[Lines], Trial | None], terms: Mapping[str, Term]) -> None:
        self._judge = judge
        self._terms = terms
        self.answers: dict[Hashable, Answer] = {}
        # For each price that was wanting, whether the source had it and has lost it.
        self.wanting: list[bool] = []

    def play(self, *lines: str) -> Trial | None:
        """None if the variant cannot read the log, or refuses a line before the last."""
        return self._judge(lines)

    def note(self, value: T, trial: Trial, case: Hashable = None) -> T:
        """Keep an answer, with the log that shows it. The case is that log, unless it is named."""
        self.answers[case or trial.lines] = Answer(value, trial)
        return value

    def allows(self, *lines: str) -> bool | None:
        """Whether the last line is legal, which is kept as an answer."""
        trial = self.play(*lines)
        return trial and self.note(trial.legal, trial)

    def is_lost(self, key: str) -> bool:
        """Whether the source had this figure, which the players have to agree."""
        return self._terms[key.split()[0]].lost

    def lacks(self, key: str) -> str:
        """Words for a price that the players have to agree."""
        self.wanting.append(self.is_lost(key))
        return "lost" if self.wanting[-1] else "not given"


Ask = Callable[[Trials], str | None]


class Point(NamedTuple):
    """`ask` gives a variant's rule in a few words, or None if the point cannot arise there.

    The functions that state the rule, and those that only serve it, are given by name.
    """

    subject: str
    topic: str
    stated_by: tuple[str, ...]
    served_by: tuple[str, ...]
    ask: Ask

    @property
    def functions(self) -> tuple[str, ...]:
        return (*self.stated_by, *self.served_by)


def point(subject: str, topic: str, stated_by: str, served_by: str = "") -> Callable[[Ask], Point]:
    return lambda ask: Point(subject, topic, (*stated_by.split(),), (*served_by.split(),), ask)


def so_many(count: Amount, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def either(things: Iterable[object]) -> str:
    """As `7, 6 or 5`."""
    return " or ".join(", ".join(map(str, things)).rsplit(", ", 1))


def grouped(rules: Mapping[str, str]) -> str:
    """The rule of each case, said once: `any suit (8, 9); belle or petite (simple)`."""
    cases: dict[str, list[str]] = {}
    for case, rule in rules.items():
        cases.setdefault(rule, []).append(case)
    if len(cases) == 1:
        return next(iter(cases))
    return "; ".join(f"{rule} ({', '.join(names)})" for rule, names in cases.items())
