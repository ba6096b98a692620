"""Filling the fields of one event from the words that follow its verb or key."""

from collections.abc import Iterator, Sequence
from dataclasses import MISSING, fields
from functools import cache
from itertools import permutations
from typing import Any, NamedTuple, get_args, get_origin

from referee.engine.events import SUBJECTS, Account, Player, Players, Tally
from referee.logs.arguments import MARKS, Reader, Scope, reader_for
from referee.logs.tokens import Tokens
from referee.logs.vocabulary import Phrases

MOST_REORDERED = 3


class Field(NamedTuple):
    name: str
    kind: Any
    default: Any
    read: Reader


@cache
def fields_of(event: Any) -> tuple[Field, ...]:
    wanted = (field for field in fields(event) if field.name not in SUBJECTS)
    return tuple(Field(f.name, f.type, f.default, reader_for(f.type)) for f in wanted)


@cache
def kinds_in(event: Any) -> list[Any]:
    """The types of an event's arguments, and all that these are made of."""
    kinds = [field.kind for field in fields_of(event)]
    for kind in kinds:
        kinds += get_args(kind)
    return kinds


@cache
def names_players(event: Any) -> bool:
    return any(kind in (Player, Players, Account, Tally) for kind in kinds_in(event))


@cache
def _has_a_list(event: Any) -> bool:
    return any(get_origin(kind) is tuple for kind in kinds_in(event))


def has_a_partner(event: Any) -> bool:
    return "partner" in event.__dataclass_fields__


class Filling:
    """One attempt on some words. Every word must be a value, a mark, or one of the `idle`.

    If it fails, `stop` is the furthest place that it reached, and `wanted` what could stand there.
    """

    def __init__(self, words: Tokens, scope: Scope, idle: Phrases[str]) -> None:
        self.words = words
        self.scope = scope
        self.idle = idle
        self.stop = 0
        self.wanted: Field | None = None

    def values(self, event: Any) -> dict[str, Any] | None:
        """Arguments may come in any order, unless one is a list: `2 A♠ K♠` is not `A♠ K♠ 2`."""
        own = fields_of(event)
        orders = [own] if len(own) > MOST_REORDERED or _has_a_list(event) else permutations(own)
        return next((values for order in orders for values in self._filled(order, 0)), None)

    def _filled(self, left: Sequence[Field], at: int) -> Iterator[dict[str, Any]]:
        places = self._places(at)
        if not left:
            if places[-1] == len(self.words):
                yield {}
            self._stopped(places[-1], None)
            return
        field = left[0]
        for start in places:
            for value, end in field.read(self.words, start, self.scope):
                if isinstance(value, tuple) and end < len(self.words):
                    self._stopped(self._places(end)[-1], field)
                yield from ({field.name: value, **rest} for rest in self._filled(left[1:], end))
        if field.default is MISSING or places[-1] < len(self.words):
            self._stopped(places[-1], field)
        if field.default is not MISSING:
            yield from self._filled(left[1:], at)

    def _places(self, at: int) -> list[int]:
        """A place, and each after it that only words which add nothing lead to."""
        places = [at]
        while (at := places[-1]) < len(self.words):
            found = [("", at + 1)] if self.words[at] in MARKS else self.idle.at(self.words, at)
            if not found:
                break
            places.append(found[0][1])
        return places

    def _stopped(self, at: int, wanted: Field | None) -> None:
        if at > self.stop or (at == self.stop and not self.wanted):
            self.stop, self.wanted = at, wanted
