"""Cutting a line into words, and the forms under which a word is looked up."""

import re
from functools import lru_cache

from referee.spelling import fold

Tokens = list[str]

_TOKEN = re.compile(
    r"""
    (?<![\d,])\d+,\d+(?=$|[\s;.)])                  # a decimal comma
    | \.{3} | …
    | (?i:[ldsnj]|qu)['’](?=\w) | ['’]s\b             # an elision, a possessive
    | [^\s,;:=().…] (?: (?!['’]s\b) [^\s,;:().…] | [.:](?=[^\s.]) | \([^\s,;()]*\) )*
    | \.\d+ | [,;:=]                                 # Brackets and a full stop say nothing.
    """,
    re.VERBOSE,
)
# What may follow a stem, as `fold` spells it: tenses, persons, genders and cases.
_ENDING = re.compile(
    r"""
    e?s? | e?d | ing | ees? | ent | er | ait | aient
    | [аяуюеиыоь] | [оеыиая]м | [оеыи]и | [ое]ю | ую | юю | ая | яя | [оеыи]е | [ыиая]х | [ое]в
    | [аяыи]ми | [ое]го | [ое]му | ью | [ая]ю
    | (?: (?:[ая]|[иы]ва|у)?[ею]т | [иуая]т | (?:[аиея]|[оиы]ва)?л[аио]? ) (?:ся|сь)?
    """,
    re.VERBOSE,
)
LONGEST_ENDING = 8


def words_of(text: str) -> Tokens:
    """Commas and the like are words of their own. An ellipsis is `...`."""
    return _TOKEN.findall(text.rstrip("! ").replace("…", "..."))


def pieces(word: str) -> list[str]:
    """A word folded, and cut at its hyphens, which people write or leave out."""
    folded = fold(word)
    has_parts = "-" in folded and any(map(str.isalpha, folded))
    return [*filter(None, folded.split("-"))] if has_parts else [folded]


@lru_cache(maxsize=4096)
def stems(piece: str) -> tuple[str, ...]:
    """Each stem, of two letters or more, of which a folded word may be a form."""
    cuts = range(len(piece), max(1, len(piece) - LONGEST_ENDING - 1), -1)
    return tuple(piece[:cut] for cut in cuts if _ENDING.fullmatch(piece, cut))
