"""Events: what a line of a log says. The types of an event's fields are its grammar."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, TypeVar, dataclass_transform

from referee.errors import RefereeError
from referee.table.cards import Suit
from referee.table.counters import Amount


class Unreadable(RefereeError):
    """A line cannot be read, or can be read in two ways."""


class Words:
    """Marks a field as one of some words: `Annotated[str, Words(["name", ...])]`.

    Their other spellings are in the game's words.toml, or else here: `{"name": ["alias", ...]}`.
    """

    def __init__(self, spellings: Mapping[str, list[str]] | Iterable[str]) -> None:
        self.spellings: Mapping[str, list[str]] = (
            spellings if isinstance(spellings, Mapping) else {word: [] for word in spellings}
        )


Player = Annotated[str, "player"]
Players = Annotated[tuple[str, ...], "players"]
Account = Annotated[str, "account"]
Name = Annotated[str, "name"]
Tally = Annotated[tuple[tuple[str, Amount], ...], "tally"]
# The fields that open a line: `North and South took 8`.
SUBJECTS = ("player", "partner")
Part = Literal["headers", "hands", "events", "payments"]


class Event:
    # The verb or key as the referee writes it, then others. Each brings its phrases in words.toml.
    spellings: ClassVar[tuple[str, ...]]
    # Only "events" are heard in the order written. Headers and hands precede, payments follow.
    heard_with: ClassVar[Part] = "events"

    def arguments(self) -> str:
        values = (value for field, value in vars(self).items() if field not in SUBJECTS)
        return " ".join(filter(None, map(_spell, values)))


def _spell(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_spell, value))
    if isinstance(value, Suit):
        return value.sign
    return "" if value is None else str(value)


class Header(Event):
    """A line of the form `key: arguments`."""

    heard_with: ClassVar[Part] = "headers"

    def __str__(self) -> str:
        return f"{self.spellings[0]}: {self.arguments()}"


@dataclass(repr=False)
class Act(Event):
    """A line of the form `player verb arguments`."""

    player: str

    def __str__(self) -> str:
        subject = " and ".join(name for field, name in vars(self).items() if field in SUBJECTS)
        return f"{subject} {self.spellings[0]} {self.arguments()}".rstrip()


class Move(Act):
    """An act in the regular course of the game."""


class Incident(Act):
    """A mishap or misdeed that a source rules on. It is never offered as a move."""


E = TypeVar("E", bound=Event)


@dataclass_transform()
def written(*spellings: str) -> Callable[[type[E]], type[E]]:
    """Declare an event, with its verb or key in English and any others that it answers to."""

    def declare(event: type[E]) -> type[E]:
        event.spellings = spellings
        return dataclass(repr=False)(event)

    return declare


@written("players")
class Seating(Header):
    """The players, in the order of play."""

    players: Players

    def arguments(self) -> str:
        return ", ".join(self.players)


@written("deal")
class NewDeal(Header):
    """Starts the next deal of the same game."""

    number: int


@written("dealer")
class Dealer(Header):
    """Who deals. By default the last player, and then whoever the rules say."""

    dealer: Player


@written("pool")
class Pool(Header):
    """What a pool holds once this deal's stakes are in."""

    amount: Amount
    name: Name = ""

    @property
    def account(self) -> str:
        return f"pool:{self.name}" if self.name else "pool"

    def __str__(self) -> str:
        return f"{self.account.replace(':', ' ')}: {self.amount}"


@written("score")
class Standing(Header):
    """The players' points as the deal begins."""

    points: Tally

    def arguments(self) -> str:
        return ", ".join(f"{player} {points}" for player, points in self.points)


@written("pays")
class Pays(Act):
    """What was really paid. It is checked against what was due."""

    heard_with = "payments"

    payee: Account
    amount: Amount

    @property
    def accounts(self) -> tuple[str, str]:
        return self.player, self.payee


@dataclass(repr=False)
class Offer(Move):
    """Stands in a list of legal moves for those that cannot be named, such as a hidden card."""

    words: str

    def __str__(self) -> str:
        return f"{self.player} {self.words}"
