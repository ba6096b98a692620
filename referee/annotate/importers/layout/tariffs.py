"""Finding the tables that a file does not mark: figures under each other, with words beside them.

Two columns of prose have no such figures, and so make no table.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from referee.annotate.importers.layout.pieces import LEVEL, Piece, line_height, rows_of

# In heights of a line: the longest step from one row's figures to the next, or to the heads.
STEP = 3.6
MOST_LINES_OF_HEADS = 8

_Row = list[Piece]


def tariffs_among(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """The pieces of each table. A line is wholly in one, or in none."""
    if not pieces:
        return
    height = line_height(pieces)
    free = sorted(pieces, key=lambda piece: piece.level)
    for rows in _stacks(_priced_rows(free, height), height):
        rows = _without_running_head([row for row in rows if set(row) <= set(free)], free, height)
        if len(rows) > 1 and not _are_prose([row[0] for row in rows]):
            strips = {piece.strip for piece in _grown(rows, free, height)}
            yield [piece for piece in pieces if piece.strip in strips]
            free = [piece for piece in free if piece.strip not in strips]


def _priced_rows(pieces: list[Piece], height: float) -> Iterator[_Row]:
    """Each row's figures, after the words that stand next to them on the left."""
    levels = [piece.level for piece in pieces]
    before: dict[Piece, Piece] = {}
    for piece in filter(lambda piece: piece.is_figure, pieces):
        start = bisect_left(levels, piece.level - LEVEL * height)
        end = bisect_right(levels, piece.level + LEVEL * height)
        if beside := [other for other in pieces[start:end] if other.right < piece.left]:
            before[piece] = max(beside, key=lambda other: other.right)
    followed = set(before.values())
    for last in before:
        if last not in followed:
            row = [last]
            while row[0] in before:
                row.insert(0, before[row[0]])
            yield row


def _stacks(rows: Iterator[_Row], height: float) -> list[list[_Row]]:
    """Rows that have their figures under each other's."""
    stacks: list[list[_Row]] = []
    for row in rows:
        near = (s for s in reversed(stacks) if row[-1].level - s[-1][-1].level < STEP * height)
        stack = next((s for s in near if _reaches(row[1:], *_figures(s[-3:]))), None)
        if stack is None:
            stacks.append(stack := [])
        stack.append(row)
    return stacks


def _figures(rows: list[_Row]) -> tuple[float, float]:
    return min(row[1].left for row in rows), max(row[-1].right for row in rows)


def _reaches(pieces: list[Piece], left: float, right: float) -> bool:
    return any(piece.overlaps(left, right) for piece in pieces)


def _without_running_head(rows: list[_Row], page: list[Piece], height: float) -> list[_Row]:
    """A title and a page number look like a row, but stand first on the page, and farther off."""
    steps = [b[-1].level - a[-1].level for a, b in pairwise(rows)]
    is_first = rows and rows[0][-1].level - page[0].level < height
    is_off = steps[1:] and steps[0] > 1.3 * median(steps[1:])
    return rows[1:] if is_first and is_off and len(rows[0]) == 2 else rows


def _are_prose(names: list[Piece]) -> bool:
    """The words beside the figures may be the page's other column."""
    running = [name for name in names if name.text[0].islower() and len(name.text.split()) > 4]
    return len(running) > len(names) / 2


def _grown(rows: list[_Row], page: list[Piece], height: float) -> list[Piece]:
    """The rows, what stands between them, and the lines above and below that keep their columns."""
    # A row with no name has found its neighbour in the page's other column, if there is one.
    usual = sorted((row[0] for row in rows), key=lambda name: name.left)[len(rows) // 2]
    names = [row[0] for row in rows if row[0].right >= usual.left]
    left, (middle, right) = min(name.left for name in names), _figures(rows)
    lines = rows_of([piece for piece in page if piece.overlaps(left, right)], height)
    priced = {row[-1] for row in rows}
    first, *_, last = [n for n, line in enumerate(lines) if priced.intersection(line)] * 2

    def keeps_columns(line: _Row, beside: _Row) -> bool:
        crosses = any(p.left < usual.right and middle < p.right for p in line)
        is_near = abs(line[0].level - beside[0].level) < STEP * height
        return is_near and _reaches(line, middle, right) and not crosses

    def is_one_name(line: _Row, rest: _Row) -> bool:
        is_near = rest[0].level - line[0].level < STEP * height / 2
        is_within = all(left - height < p.left and p.right < middle for p in line)
        is_open = line[0].text[0].isupper() and line[0].text[-1] not in ".:"
        return is_near and is_within and is_open and rest[0].text[0].islower()

    if first and is_one_name(lines[first - 1], lines[first]):
        first -= 1
    for _ in range(MOST_LINES_OF_HEADS):
        is_number = first == 1 and any(piece.is_figure for piece in lines[0])
        if first and not is_number and keeps_columns(lines[first - 1], lines[first]):
            first -= 1
    while lines[last + 1 :] and lines[last + 1][1:] and keeps_columns(lines[last + 1], lines[last]):
        last += 1
    return [piece for line in lines[first : last + 1] for piece in line]
