"""The events of Revertier, and the notation of its throws and moves."""

import re
from dataclasses import dataclass
from typing import NamedTuple, Self

from referee.engine import Act, Message, Move, Unreadable, written
from referee.spelling import fold
from referee.table.board import BAR, OFF, POINTS, Board, name_of

FACES = range(1, 7)
_PLACES = {"bar": BAR, "off": OFF} | {str(point): point for point in POINTS}


def _place(word: str) -> int:
    if word not in _PLACES:
        message = Message(
            "'{word}' is not a place; write a point from 1 to 24, 'bar' or 'off'", word=word
        )
        raise Unreadable(message)
    return _PLACES[word]


@dataclass(frozen=True)
class Stack:
    place: int
    men: int

    @classmethod
    def read(cls, word: str) -> Self:
        if not (found := re.fullmatch(r"(\w+?)(?:[x×х]([0-9]{1,2}))?,?", fold(word))):
            message = Message(
                "'{word}' is not a stack of men; write one as 4, 1x13 or barx2", word=word
            )
            raise Unreadable(message)
        return cls(_place(found[1]), int(found[2] or 1))

    def __str__(self) -> str:
        return name_of(self.place) + f"x{self.men}" * (self.men != 1)


@dataclass(frozen=True)
class Throw:
    dice: tuple[int, int]

    @classmethod
    def read(cls, word: str) -> Self:
        if not (found := re.fullmatch(r"([1-6]) ?[-–,/:&]? ?([1-6])", word)):
            message = Message("'{word}' is not a throw of two dice; write one as 5-4", word=word)
            raise Unreadable(message)
        return cls((int(found[1]), int(found[2])))

    def __str__(self) -> str:
        return "{}-{}".format(*self.dice)


@dataclass(frozen=True)
class Route:
    """The places that a man goes by, those marked as hits, and how many men do the same."""

    places: tuple[int, ...]
    starred: frozenset[int]
    men: int

    @classmethod
    def read(cls, word: str) -> Self:
        found = re.fullmatch(
            r"(\w+(?:/\w+\*?){1,4})(?:\(([1-4])\))?(\*?),?", fold(word).replace(" / ", "/")
        )
        if not found:
            message = Message(
                "'{word}' is not a move; write one as 1/6, bar/3, 22/off or 12/15(2)", word=word
            )
            raise Unreadable(message)
        stops = [(_place(s.rstrip("*")), "*" in s) for s in (found[1] + found[3]).split("/")]
        starred = frozenset(place for place, star in stops if star)
        return cls(tuple(place for place, _ in stops), starred, int(found[2] or 1))

    def __str__(self) -> str:
        stops = (name_of(place) + "*" * (place in self.starred) for place in self.places)
        return "/".join(stops) + f"({self.men})" * (self.men > 1)


@written("holds")
class Holds(Act):
    """A set-up position in the player's own numbering, such as `bar 1x12 4 off`."""

    heard_with = "hands"

    stacks: tuple[Stack, ...]


@written("rolls")
class Rolls(Act):
    """Throws the dice, such as `5-4`."""

    throw: Throw


@written("moves", "plays")
class Moves(Move):
    """The whole turn, such as `1/6 6/10`, `1/10`, `bar/3`, `22/off`, `6/10*` or `12/15(2)`."""

    routes: tuple[Route, ...]


@written("passes", "cannot move")
class Pass(Move):
    """No move is possible."""


class Progress(NamedTuple):
    """A turn so far: the board that it leaves, its steps, and the numbers still to play."""

    player: str
    board: Board
    left: tuple[int, ...]
    steps: tuple["Step", ...] = ()

    @property
    def in_the_air(self) -> bool:
        """Whether the last man is passing over an opposing one, and so must go on."""
        return bool(self.steps) and self.steps[-1].spares

    @property
    def men_moved(self) -> int:
        """The fewest men that could have made these steps."""
        men: list[int] = []
        for step in self.steps:
            if step.start in men:
                men.remove(step.start)
            men.append(step.end)
        return len(men)


# No log writes the two events below. A `moves` line unfolds into them, for the clauses to judge.


@written("steps")
class Step(Move):
    """One man is moved by one number."""

    before: Progress
    start: int
    number: int
    end: int
    spares: bool
    hits: bool = False

    @property
    def board(self) -> Board:
        return self.before.board

    @property
    def after(self) -> Progress:
        player, board, left, steps = self.before
        board = (board.hit(self.end) if self.hits else board).moved(self.start, self.end)
        used = left.index(self.number)
        return Progress(player, board, left[:used] + left[used + 1 :], (*steps, self))

    def arguments(self) -> str:
        start = "" if self.before.in_the_air else name_of(self.start)
        return f"{start}/{name_of(self.end)}{'*' * self.hits}"


@written("moves")
class Turn(Move):
    """All the steps of a turn, with the points that the log marks as hits."""

    made: Progress
    starred: frozenset[int] = frozenset()

    @property
    def routes(self) -> str:
        return " ".join(step.arguments() for step in self.made.steps).replace(" /", "/")

    def __str__(self) -> str:
        return f"{self.player} moves {self.routes}" if self.made.steps else str(Pass(self.player))
