"""The four things that a clause function can do: judge, permit, define and pay."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from referee.engine.events import Event
from referee.table.counters import Amount, Payment, Score

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


@dataclass(slots=True)
class Breach:
    """An objection to an event. The event is ignored, unless it stands or ends the deal.

    One that `stands_as` a named fault takes effect, and the penalty clauses see the fault.
    """

    message: str
    stands_as: str = ""
    ends_deal: bool = False


class Caution(Breach):
    """An objection that is only a warning, such as a header that the ruleset has no use for."""


class Gap(NamedTuple):
    """The source does not settle something. `needs` is the `agreed:` key that would."""

    message: str
    needs: str = ""
    undetermined: bool = True
    # The clause that first wanted the figure. The engine fills it in.
    clause: str = ""


class Remark(NamedTuple):
    """A warning. `left_out` is the size of a payment that the log shows too little to make,
    or None if its size is unknown too."""

    message: str
    left_out: Amount | None = 0


Due = Payment | Score | Gap | Remark
Dues = Iterator[Due]


class Unpriced(Exception):
    """Raised where a function cannot go on for want of a figure. The gap takes its place."""

    def __init__(self, gap: Gap) -> None:
        self.gap = gap


class Question(Generic[T]):
    """Something that clauses define. `default` is the answer where no clause gives one.

    A breach or a payment cites the clauses that answered on its way, unless they are `routine`.
    `fixed` and `hangs_on` are accepted, and have no effect.
    """

    def __init__(
        self,
        name: str,
        default: T,
        *,
        fixed: bool = False,
        hangs_on: str = "",
        routine: bool = False,
    ) -> None:
        self.name = name
        self.default = default
        self.routine = routine


class Moment:
    """A point in a deal at which payments fall due."""

    def __init__(self, name: str) -> None:
        self.name = name


Occasion = type[Event] | Question[Any] | Moment


class Role(NamedTuple):
    name: Literal["judges", "permits", "defines", "pays"]
    occasions: tuple[Occasion, ...]


def _taking(role: Role) -> Callable[[F], F]:
    def mark(function: F) -> F:
        vars(function)["role"] = role
        return function

    return mark


def judges(*events: type[Event], opening: bool = False) -> Callable[[F], F]:
    """`f(deal, event)` returns a `Breach`, or None. It never changes the deal.

    `opening` is accepted, and has no effect.
    """
    return _taking(Role("judges", events))


def permits(*events: type[Event]) -> Callable[[F], F]:
    """`f(deal, event)` says whether this is the situation that the clause allows."""
    return _taking(Role("permits", events))


def defines(question: Question[Any]) -> Callable[[F], F]:
    """`f(deal, ...)` answers, or returns None to leave it to the clauses bound before it."""
    return _taking(Role("defines", (question,)))


def pays(*moments: Moment) -> Callable[[F], F]:
    """`f(deal, ...)` yields what falls due. All at one moment see the deal as it stood before."""
    return _taking(Role("pays", moments))
