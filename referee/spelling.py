"""Comparing words as people spell them."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse

from referee.messages import Message

_PLAIN = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "‑": "-", "‐": "-"})


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """`text` without case, accents or uneven spacing."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN))
    return " ".join("".join(filterfalse(unicodedata.combining, letters)).split())


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known spelling that `word` most resembles, if any is close."""
    from difflib import get_close_matches

    spellings = {fold(spelling): spelling for spelling in known}
    close = get_close_matches(fold(word)[:100], spellings, 1, cutoff)
    return spellings[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """The end of an error message, offering the nearest valid spelling."""
    close = nearest(word, known, cutoff)
    return Message("; did you mean '{word}'?", word=close) if close else ""
