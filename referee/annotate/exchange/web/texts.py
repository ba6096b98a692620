"""A source as the one string of characters in which selectors quote and count."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import Self

from referee.annotate.draft import Draft
from referee.annotate.reanchoring.differences import follow, spelling
from referee.edition.lemmas import Span
from referee.edition.view import View

# Some words of a clause: its id, and where they start and end in its corrected words.
Piece = tuple[str, int, int]
_TYPED = str.maketrans("’", "'")


class Text:
    """`clauses` says where each stands in `string`. Positions count in it if it `is_exact`."""

    def __init__(self, draft: Draft, string: str, view: View, *, is_exact: bool = True) -> None:
        self.draft, self.string, self.is_exact = draft, string, is_exact
        # Tools differ in the white space that they quote, so words are sought without it.
        self._places = [found.start() for found in re.finditer(r"\S", string)]
        self._bare = _bare(string)
        spaces = [found.start() for found in re.finditer(" ", view.text)]
        self.clauses: dict[str, Span] = {}
        for id, clause in draft.clauses().items():
            if span := view.span(clause):
                first, last = (at - bisect_left(spaces, at) for at in (span[0], span[1] - 1))
                self.clauses[id] = self._places[first], self._places[last] + 1

    @classmethod
    def corrected(cls, draft: Draft) -> Self:
        view = View.corrected(draft.text)
        return cls(draft, view.text, view)

    @classmethod
    def imported(cls, draft: Draft) -> Self:
        """As it was before any correction: the very file, if that was plain text."""
        view, store = View.original(draft.text), draft.store
        originals = store.folder.glob(f"seeds/originals/{draft.source}.*")
        seed = store.read(f"seeds/{draft.source}.txt") or ""
        if path := next(originals, None):
            # A file with other line ends counts them. One with mark-up is not the seed's words.
            seed = seed.replace("\n", "\r\n") if b"\r\n" in path.read_bytes() else seed
        is_plain = not path or path.suffix.lower() in (".txt", ".md")
        if _bare(seed) != _bare(view.text):
            return cls(draft, view.text, view, is_exact=False)
        return cls(draft, seed, view, is_exact=is_plain)

    def occurrences(self, words: str, within: Span) -> Iterator[Span]:
        sought = _bare(words)
        at, stop = (bisect_left(self._places, each) for each in within)
        while sought and (at := self._bare.find(sought, at, stop)) >= 0:
            yield self._places[at], self._places[at + len(sought) - 1] + 1
            at += len(sought)

    def around(self, span: Span, prefix: str, suffix: str) -> Span:
        """A span with as many characters on either side as these have, white space apart."""
        start, end = (bisect_left(self._places, each) for each in span)
        first, last = start - len(_bare(prefix)), end + len(_bare(suffix))
        return self._places[max(first, 0)], self._places[min(last, len(self._places)) - 1] + 1

    def touched(self, span: Span) -> list[str]:
        ids, starts, ends = self._in_order
        return ids[bisect_right(ends, span[0]) : bisect_left(starts, span[1])]

    def pieces(self, span: Span) -> list[Piece]:
        """A span as the corrected words of the clauses that it touches."""
        pieces = []
        for id in self.touched(span):
            (start, end), words = self.clauses[id], self.draft.words(id)
            own, part = self.string[start:end], (max(span[0] - start, 0), min(span[1], end) - start)
            if spelling(own[slice(*part)]) == spelling(own):
                pieces.append((id, 0, len(words)))
            elif found := part if own == words else follow(part, own, words):
                pieces.append((id, *found))
        return pieces

    @cached_property
    def _in_order(self) -> tuple[list[str], list[int], list[int]]:
        spans = self.clauses.values()
        return list(self.clauses), [start for start, _ in spans], [end for _, end in spans]


def _bare(words: str) -> str:
    return "".join(words.split()).translate(_TYPED)


def is_same(a: str, b: str) -> bool:
    return _bare(a) == _bare(b)
