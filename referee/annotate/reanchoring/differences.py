"""What differs between two wordings of a clause, and whether that makes it another rule."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rapidfuzz.distance import Indel

from referee.annotate.reanchoring import weighty
from referee.edition.lemmas import Span, plain

# A figure keeps its sign and its decimal point. Brackets mark supplied letters, even in a word.
_WORD = re.compile(
    r"(?:(?<!\S)[-−+])?\d+(?:[.,/]\d+)*|[^\W\d_]+[nN]['’][tT]\b"
    r"|[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]|[\[\]](?=[^\W\d_]))*|[♠♥♦♣]"
)
_plain = lru_cache(maxsize=65536)(plain)


class Word(NamedTuple):
    plain: str
    start: int
    end: int


class Difference(NamedTuple):
    """Some words of each text. `changes` is "a figure", "a negation", "the sense" or nothing."""

    old: Span
    new: Span
    changes: str


def words_of(text: str) -> tuple[Word, ...]:
    return tuple(Word(_plain(word[0]), *word.span()) for word in _WORD.finditer(text))


def spelling(text: str) -> str:
    """The words alone, with no case, accents or punctuation."""
    return " ".join(map(_plain, _WORD.findall(text)))


def differences(old: str, new: str) -> tuple[Difference, ...]:
    """Each run of words that differs. A figure or a "not" that has only moved is a change too."""
    return () if old == new else tuple(_differences(old, new))


def _differences(old: str, new: str) -> Iterator[Difference]:
    a, b = words_of(old), words_of(new)
    steps = Indel.opcodes([word.plain for word in a], [word.plain for word in b])
    for is_equal, run in groupby(steps, lambda step: step.tag == "equal"):
        if not is_equal:
            first, *_, last = [*run] * 2
            ours = _Run(old, a, range(first.src_start, last.src_end))
            theirs = _Run(new, b, range(first.dest_start, last.dest_end))
            yield Difference(ours.span, theirs.span, _change(ours, theirs))


def changes(old: str, new: str) -> str:
    """What makes `new` another rule than `old`, or nothing."""
    grave = [each for each in differences(old, new) if each.changes]
    what = " and ".join(dict.fromkeys(each.changes for each in grave))
    return f"{what} changed: {in_words(old, new, grave)}" if grave else ""


def in_words(old: str, new: str, found: Sequence[Difference] = ()) -> str:
    """These differences, or else all."""
    found = found or differences(old, new)
    pairs = ((old[slice(*each.old)], new[slice(*each.new)]) for each in found)
    return ", ".join(
        (f"'{was}' is now '{now}'" if now else f"'{was}' is gone") if was else f"'{now}' is new"
        for was, now in pairs
    )


def follow(span: Span, old: str, new: str) -> Span | None:
    """Where some words of `old` stand in `new`, if any of them are left."""
    kept = [
        (block.b + max(span[0] - block.a, 0), block.b + min(span[1] - block.a, block.size))
        for block in Indel.editops(old, new).as_matching_blocks()
        if block.size and block.a < span[1] and span[0] < block.a + block.size
    ]
    if not kept:
        return None
    start, end = kept[0][0], kept[-1][1]
    touched = [word for word in words_of(new) if word.start < end and start < word.end]
    return (min(start, touched[0].start), max(end, touched[-1].end)) if touched else (start, end)


class _Run:
    def __init__(self, text: str, words: tuple[Word, ...], places: range) -> None:
        own = [words[place] for place in places]
        at = words[places.start - 1].end if places.start else 0
        self.span = (own[0].start, own[-1].end) if own else (at, at)
        self.words = [word.plain for word in own]
        figures = (weighty.figure(text[word.start : word.end], word.plain) for word in own)
        self.figures = list(filter(None, figures))
        self.negations = [
            words[n].plain
            for n in places
            if weighty.denies(words[n].plain, [word.plain for word in words[max(n - 4, 0) : n]])
        ]


def _change(old: _Run, new: _Run) -> str:
    # Letters may be spaced anew, as in "can not" or a word broken at a line's end. Digits may not.
    if (letters := "".join(old.words)).isalpha() and letters == "".join(new.words):
        return ""
    if old.figures != new.figures:
        return "a figure"
    pairs = (old.words, new.words), (new.words, old.words)
    if old.negations != new.negations or any(weighty.gains_a_prefix(*pair) for pair in pairs):
        return "a negation"
    return "the sense" if weighty.are_rivals(old.words, new.words) else ""
