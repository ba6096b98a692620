"""Lines already read for some players. Most lines of a long file are repeats, or nearly so."""

from collections.abc import Callable
from dataclasses import MISSING, fields
from functools import partial
from typing import Any, TypeVar

from referee.engine.events import Act, Event
from referee.table.cards import CARDS, Cards

T = TypeVar("T")
MOST_REMEMBERED = 4096


class Memory:
    """`events` holds every line that is an event, and `moves` those heard in the order written."""

    def __init__(self) -> None:
        self.events: dict[str, Event] = {}
        self.moves: dict[str, Event] = {}
        # Headers that are no event, such as `agreed:`: the key, the key as written, and the value.
        self.settings: dict[str, tuple[str, str, str]] = {}
        # A hand or a trick is seldom seen twice, but the words before its cards are.
        self._openings: dict[str, Callable[[Cards], Event]] = {}

    def recall(self, text: str) -> Event | None:
        if event := self.events.get(text):
            return event
        opening, cards = _split(text)
        return self._openings[opening](cards) if cards and opening in self._openings else None

    def keep_setting(self, text: str, header: tuple[str, str, str]) -> None:
        _keep(self.settings, text, header)

    def keep(self, text: str, event: Event) -> None:
        _keep(self.events, text, event)
        if event.heard_with == "events":
            _keep(self.moves, text, event)
        opening, cards = _split(text)
        if cards and (make := _maker(event)) and make(cards) == event:
            _keep(self._openings, opening, make)


def _keep(known: dict[str, T], text: str, meaning: T) -> None:
    if len(known) >= MOST_REMEMBERED:
        known.clear()
    known[text] = meaning


def _maker(event: Any) -> Callable[[Cards], Event] | None:
    """What makes the same event with other cards, if it takes any number and needs no more."""
    kind: Callable[..., Event] = type(event)
    arguments = [field for field in fields(event) if field.name != "player"]
    takes_cards = [field.type for field in arguments[:1]] == [Cards]
    if not takes_cards or any(field.default is MISSING for field in arguments[1:]):
        return None
    return partial(kind, *([event.player] if isinstance(event, Act) else []))


def _split(text: str) -> tuple[str, Cards]:
    """`trick:` or `Anne holds`, and the cards that follow if nothing else does."""
    words = text.split(" ")
    length = 1 if words[0].endswith(":") else 2
    try:
        return " ".join(words[:length]), tuple(map(CARDS.__getitem__, words[length:]))
    except KeyError:
        return "", ()
