"""One line of a text log, tidied of what people and their editors add."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from referee.engine.events import Seating
from referee.spelling import fold

# The headers that every log may have, beside those of its game.
KEYS = {
    "rules": ("règles", "règle", "правила"),
    "players": Seating.spellings,
    "notation": ("нотация",),
    "reading": ("lecture", "чтение"),
    "agreed": ("convenu", "уговор"),
    "expect": (),
    "title": ("titre", "название"),
}
# Headers of some game, which another game may have no use for.
GAME_KEYS = ("turn-up", "trump", "belle", "pool", "dealer", "leader", "dummy", "score")
# Headers that are only kept and shown, and so are no slip for any other.
NOTE_KEYS = ("date", "place", "lieu", "event", "site", "board", "contract", "result", "note")

_KEYS = {fold(spelling): key for key, others in KEYS.items() for spelling in (key, *others)}
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\x1a]")
_NUMBERING = re.compile(r"\d{1,6}(?:[.)](?!\d)|\t)\s*|[-*•]\s+")


class Parts(NamedTuple):
    """A line as the other formats give it. A header has no player, and free text no verb."""

    player: str = ""
    verb: str = ""
    args: str = ""
    comment: str | None = None
    # Of a `players` header, if the format gives them one by one.
    names: tuple[str, ...] = ()

    @property
    def bare(self) -> str:
        """As a line of text, without the comment."""
        verb = self.verb if self.player or not self.verb else f"{self.verb}:"
        return " ".join(filter(None, (self.player, verb, self.args)))

    def __str__(self) -> str:
        return self.bare if self.comment is None else f"{self.bare} # {self.comment}".strip()


def uncommented(text: str) -> str:
    return text.partition("#")[0].strip()


def cleaned(text: str) -> str:
    """Without a comment, or characters that do not show."""
    text = uncommented(text)
    return (
        text if text.isascii() else _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).strip()
    )


def tidy(text: str) -> str:
    """The line cleaned, and without its number in a list."""
    text = cleaned(text)
    if not text[:1].isalpha() and (numbering := _NUMBERING.match(text)):
        return text[numbering.end() :]
    return text


@lru_cache(maxsize=1024)
def key_of(written: str) -> str:
    """A header's key as the referee spells it. A comment is no key."""
    key = "" if "#" in written else fold(tidy(written))
    return _KEYS.get(key, key)


def is_header(text: str) -> bool:
    """An account such as pool:bog has a colon too, but a name straight after it."""
    key, colon, value = text.partition(":")
    return bool(colon) and not (key_of(key).endswith("pool") and re.match(r"\S*[^\s\d/.]", value))
