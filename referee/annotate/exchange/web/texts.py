"""A source as the one string of characters in which selectors quote and count."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Self

from referee.annotate.draft import Draft
from referee.annotate.reanchoring.differences import changes, spelling
from referee.edition.lemmas import Span
from referee.edition.tei import ALTERNATIVES
from referee.edition.view import View
from referee.errors import RefereeError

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
        seed = store.read(f"seeds/{draft.source}.txt") or ""
        if _bare(seed) != _bare(view.text):
            return cls(draft, view.text, view, is_exact=False)
        kept = (
            path for path in store.folder.glob("seeds/originals/*") if path.stem == draft.source
        )
        length = next(map(_length, kept), len(seed))
        # The seed differs from plain text only in its encoding and line ends, which count.
        string = seed if len(seed) == length else seed.replace("\n", "\r\n")
        return cls(draft, string, view, is_exact=len(string) == length)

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
            if spelling(selected := own[slice(*part)]) == spelling(own):
                found: Span | None = 0, len(words)
            else:
                found = part if own == words else self._as_corrected(id, own, part)
            if grave := changes(selected, words[slice(*found)] if found else ""):
                raise RefereeError(f"{id} was corrected in the words that it selects, and {grave}")
            pieces += [(id, *found)] if found else []
        return pieces

    def _as_corrected(self, id: str, own: str, part: Span) -> Span | None:
        """The tree tells which word is which, where a clause has the same one twice."""
        clause = self.draft.clause(id)
        before, after = View.original(clause), View.corrected(clause)
        first, last = (len(_bare(own[:at])) for at in part)
        places = [at for at, each in enumerate(before.text) if each != " "][first:last]
        now = {after.position(at): at for at in range(len(after.text))}
        spans: list[Span] = []
        for position in map(before.position, places):
            choices = position.element.iterancestors(*ALTERNATIVES)
            at = now.get(position)
            spans += [(at, at + 1)] if at is not None else filter(None, map(after.span, choices))
        return (min(spans)[0], max(end for _, end in spans)) if spans else None

    @cached_property
    def _in_order(self) -> tuple[list[str], list[int], list[int]]:
        spans = self.clauses.values()
        return list(self.clauses), [start for start, _ in spans], [end for _, end in spans]


def _length(original: Path) -> int:
    """In characters: a byte that is not UTF-8 is one of a code page. A folder has no length."""
    data = original.read_bytes() if original.is_file() else b""
    return len(data.decode("utf-8-sig", "surrogateescape"))


def _bare(words: str) -> str:
    return "".join(words.split()).translate(_TYPED)


def is_same(a: str, b: str) -> bool:
    return _bare(a) == _bare(b)
