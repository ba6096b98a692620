"""One line of a text log, tidied of what people and their editors add."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from referee.logs.tokens import words_of
from referee.logs.vocabulary import core
from referee.spelling import fold

# The headers of any log that are no event. `game` is a weaker word for `rules`.
SETTINGS = ("rules", "game", "players", "notation", "reading", "agreed", "expect", "title", "note")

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


def visible(text: str) -> str:
    """Without characters that do not show."""
    return text if text.isascii() else _INVISIBLE.sub("", unicodedata.normalize("NFC", text))


def cleaned(text: str) -> str:
    """Also without its comment."""
    return visible(text.partition("#")[0]).strip()


def tidy(text: str) -> str:
    """The line cleaned, and without its number in a list."""
    text = cleaned(text)
    if not text[:1].isalpha() and (numbering := _NUMBERING.match(text)):
        return text[numbering.end() :]
    return text


@lru_cache(maxsize=1024)
def key_of(written: str) -> str:
    """One of the `SETTINGS`, or else the key folded. A comment is no key."""
    key = "" if "#" in written else tidy(written)
    return next(iter(core().book("headers", *SETTINGS).whole(words_of(key))), fold(key))


def is_header(text: str) -> bool:
    """An account such as pool:bog has a colon too, but a name straight after it."""
    key, colon, value = text.partition(":")
    return bool(colon) and not (key_of(key).endswith("pool") and re.match(r"\S*[^\s\d/.]", value))
