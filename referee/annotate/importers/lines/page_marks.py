"""The page numbers that a transcriber has typed among the words: {104}, [16] or [Pg 12]."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from referee.annotate.importers.lines.furniture import LONGEST_PAGE, SHORTEST_PAGE
from referee.annotate.importers.model import Line

_NAMED = re.compile(r"(?<!\S)\[(?i:page|pg\.?) ?\d{1,4}\](?!\S)")
_BRACKETED = re.compile(r"\{(\d{1,4})\}"), re.compile(r"\[(\d{1,4})\]")


class _Mark(NamedTuple):
    at: int
    value: int


def with_page_marks(lines: list[Line]) -> list[Line]:
    """The lines, cut so that each such mark is a line of its own."""
    text = "\n".join(line.text for line in lines)
    places = {each.start() for each in _NAMED.finditer(text)}
    places |= {at for pattern in _BRACKETED for at in _counting_up(pattern, text)}
    starts = accumulate((len(line.text) + 1 for line in lines), initial=0)
    cut: list[Line] = []
    for line, start in zip(lines, starts, strict=False):
        found = re.finditer(r"[\[{][^\[\]{}]{1,10}[\]}]", line.text if line.role == "text" else "")
        marks = [each.span() for each in found if start + each.start() in places]
        cut += _parts(line, marks) if marks else [line]
    return cut


def _counting_up(pattern: re.Pattern[str], text: str) -> set[int]:
    """Those a page apart, if some break into a sentence. A note's number comes twice, or clings."""
    found = list(pattern.finditer(text))
    counts = Counter(each[1] for each in found)
    marks = [
        _Mark(each.start(), int(each[1]))
        for each in found
        if not (text[each.start() - 1 : each.start()] + text[each.end() : each.end() + 1]).strip()
    ]
    steps = [(a, b) for a, b in pairwise(marks) if _is_next(a, b)]
    in_step = {mark for step in steps for mark in step}
    once = [mark for mark in in_step if counts[str(mark.value)] == 1]
    is_evident = len(once) > 2 and any(_interrupts(mark, text) for mark in once)
    return {mark.at for mark in in_step if is_evident}


def _is_next(first: _Mark, second: _Mark) -> bool:
    pages = second.value - first.value
    # A chapter's last page may be short, and a blank one has no mark.
    return 0 < pages <= 3 and SHORTEST_PAGE / 4 <= second.at - first.at <= pages * LONGEST_PAGE


def _interrupts(mark: _Mark, text: str) -> bool:
    before = text[max(mark.at - 20, 0) : mark.at].rstrip(", \n")[-1:]
    after = text[mark.at : mark.at + 30].split()[1:]
    return before.isalpha() and bool(after) and after[0][0].islower()


def _parts(line: Line, marks: list[tuple[int, int]]) -> Iterator[Line]:
    """Words keep their columns, in case they are a table's."""
    cuts = [0, *(at for mark in marks for at in mark), len(line.text)]
    for n, (start, end) in enumerate(pairwise(cuts)):
        if (words := line.text[start:end]).strip():
            role, indent = ("pageNum", 0) if n % 2 else ("text", min(start, 100))
            yield replace(line, text=" " * indent + words, role=role)
            line = replace(line, start=replace(line.start), gap=0, page=None)
            line.is_rest |= role == "text"
