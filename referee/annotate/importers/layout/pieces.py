"""Lines cut at their wide blanks, on a page that has been set straight."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from statistics import median

from referee.annotate.importers.layout.zones import Strip, Word, around, slope_of
from referee.annotate.importers.model import Box

LEADER = re.compile(r"(?:(?: |^)[.…·]+)+$")
_FIGURE = re.compile(r"""(?=.{0,4}[\d½¼¾]).{1,12}|[-—–»«"„”〃]+|(?i:id(?:em)?\.?)""")
# Blanks, in heights of the line: one that parts two figures, one that parts two columns of a
# table, and one that is wider than any in justified prose.
BETWEEN_FIGURES, WIDE, WIDER_THAN_PROSE = 0.7, 1.3, 3
# Two pieces stand side by side if their middles are within this much of a line's height.
LEVEL = 0.6


@dataclass(eq=False)
class Piece:
    """Words of `strip` that stand together. `level` is the height of the middle of the line."""

    strip: Strip
    words: list[Word]
    left: float
    right: float
    level: float
    height: float

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def is_figure(self) -> bool:
        return is_figure(self.text)

    def overlaps(self, left: float, right: float) -> bool:
        return self.left <= right and left <= self.right


def is_figure(words: str) -> bool:
    """It may have a unit, or a digit misread, or be a ditto mark."""
    return bool(_FIGURE.fullmatch(words))


def runs(strip: Strip, between_words: float = WIDE) -> list[list[Word]]:
    """A line's words, parted at each wide blank, and where a row of dots leads to a figure."""
    height = max((word.box.bottom - word.box.top for word in strip.words if word.box), default=0)
    found = [strip.words[:1]]
    for before, word in pairwise(strip.words):
        if height and before.box and word.box and not LEADER.match(word.text):
            widest = between_words
            if is_figure(word.text):
                widest = BETWEEN_FIGURES if is_figure(before.text) else WIDE
                if "".join(each.text for each in found[-1][-3:]).endswith(("...", "…")):
                    widest = -inf
            if word.box.left - before.box.right > widest * height:
                found.append([])
        found[-1].append(word)
    return found


def skew(strips: Iterable[Strip]) -> float:
    """How far the page's lines fall to the right, as most of the long ones have it."""
    slopes = []
    for strip in strips:
        box, first, last = strip.start.box, strip.words[0].box, strip.words[-1].box
        if box and box.right - box.left > 5 * (box.bottom - box.top):
            slope = strip.slope
            if slope is None and first and last:
                slope = slope_of([*_middle(first), *_middle(last)])
            slopes += [] if slope is None else [slope]
    return median(slopes or [0])


def pieces_of(strips: Iterable[Strip], slope: float) -> Iterator[Piece]:
    for strip in strips:
        if line := strip.start.box:
            x, y = _middle(line)
            height = max(line.bottom - line.top - abs(slope) * (line.right - line.left), 0)
            parts = runs(strip)
            for words in parts:
                box = (around(word.box for word in words) if parts[1:] else None) or line
                left, right = box.left + slope * y, box.right + slope * y
                yield Piece(strip, words, left, right, y - slope * x, height)


def line_height(pieces: Sequence[Piece]) -> float:
    """A file that gives no heights has them in the steps from each line to the next."""
    steps = [b.level - a.level for a, b in pairwise(pieces) if b.level > a.level]
    return median(piece.height for piece in pieces) or median(steps or [1]) / 2


def rows_of(pieces: Sequence[Piece], height: float) -> list[list[Piece]]:
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.level):
        row = rows[-1] if rows else []
        is_below = any(o.strip is not piece.strip and _stands_over(o, piece) for o in row)
        if not row or is_below or piece.level - row[0].level > LEVEL * height:
            rows.append(row := [])
        row.append(piece)
    return [sorted(row, key=lambda piece: piece.left) for row in rows]


def _stands_over(one: Piece, other: Piece) -> bool:
    shared = min(one.right, other.right) - max(one.left, other.left)
    return shared >= min(one.right - one.left, other.right - other.left) / 2


def _middle(box: Box) -> tuple[float, float]:
    return (box.left + box.right) / 2, (box.top + box.bottom) / 2
