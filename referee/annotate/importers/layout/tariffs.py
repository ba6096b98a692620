"""Finding the tables that a file does not mark: figures under each other, with words beside them.

Two columns of prose have no such figures, and so make no table.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from statistics import median

from referee.annotate.importers.layout.pieces import LEVEL, Piece, is_figure, line_height, rows_of
from referee.annotate.importers.layout.tables import from_pieces
from referee.annotate.importers.layout.zones import Strip
from referee.annotate.importers.model import Table, printed

# In heights of a line: the longest step from one row's figures to the next, or to the heads.
STEP = 3.6
MOST_LINES_OF_HEADS = 8

_Row = list[Piece]
_LEVEL = attrgetter("level")


def tariffs_among(pieces: Sequence[Piece]) -> Iterator[set[Strip]]:
    """The lines of each table."""
    if not pieces:
        return
    height = line_height(pieces)
    page = sorted(pieces, key=_LEVEL)
    top, reach = page[0].level + height, MOST_LINES_OF_HEADS * STEP * height
    taken: set[Strip] = set()
    for stack in _stacks(_priced_rows(page, height), height):
        rows = [row for row in stack if not any(piece.strip in taken for piece in row)]
        rows = _without_running_head(rows, top)
        if len(rows) < 2 or _are_prose([row[0] for row in rows]):
            continue
        near = _between(page, rows[0][-1].level - reach, rows[-1][-1].level + reach)
        near = [piece for piece in near if piece.strip not in taken]
        strips = {piece.strip for piece in _grown(rows, near, top, height)}
        if _is_regular(from_pieces([piece for piece in near if piece.strip in strips])):
            taken |= strips
            yield strips


def _between(page: list[Piece], top: float, bottom: float) -> list[Piece]:
    return page[bisect_left(page, top, key=_LEVEL) : bisect_right(page, bottom, key=_LEVEL)]


def _priced_rows(pieces: list[Piece], height: float) -> Iterator[_Row]:
    """Each row's figures, after the words that stand next to them on the left."""
    before: dict[Piece, Piece] = {}
    for piece in filter(lambda piece: piece.is_figure, pieces):
        line = _between(pieces, piece.level - LEVEL * height, piece.level + LEVEL * height)
        if beside := [other for other in line if other.right < piece.left]:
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
    near: list[list[_Row]] = []
    for row in rows:
        near = [stack for stack in near if row[-1].level - stack[-1][-1].level < STEP * height]
        stack = next((s for s in near if _reaches(row[1:], *_figures(s[-3:]))), None)
        if stack is None:
            stacks.append(stack := [])
            near.append(stack)
        stack.append(row)
    return stacks


def _figures(rows: list[_Row]) -> tuple[float, float]:
    return min(row[1].left for row in rows), max(row[-1].right for row in rows)


def _reaches(pieces: list[Piece], left: float, right: float) -> bool:
    return any(piece.overlaps(left, right) for piece in pieces)


def _without_running_head(rows: list[_Row], top: float) -> list[_Row]:
    """A title and a page number look like a row, but stand first on the page, and farther off."""
    steps = [b[-1].level - a[-1].level for a, b in pairwise(rows)]
    is_first = rows and rows[0][-1].level < top
    is_off = steps[1:] and steps[0] > 1.3 * median(steps[1:])
    return rows[1:] if is_first and is_off and len(rows[0]) == 2 else rows


def _are_prose(names: list[Piece]) -> bool:
    """The words beside the figures may be the page's other column."""
    running = [name for name in names if name.text[0].islower() and len(name.text.split()) > 4]
    return len(running) > len(names) / 2


def _is_regular(table: Table) -> bool:
    """Specks that OCR has read as figures keep no columns, and fill few of the rows."""
    rows = [row for row in table.rows if not any(cell.is_head for cell in row)]
    words = [[" ".join(printed(cell.content).split()) for cell in row] for row in rows]
    priced = sum(any(map(is_figure, row[1:])) for row in words)
    ragged = sum(any(cell.columns > 1 for cell in row) for row in rows)
    return priced > max(1, len(rows) / 2) and ragged < len(rows) / 2


def _grown(rows: list[_Row], page: list[Piece], top: float, height: float) -> list[Piece]:
    """The rows, what stands between them, and the lines above and below that keep their columns."""
    # A row with no name has found its neighbour in the page's other column, if there is one.
    usual = sorted((row[0] for row in rows), key=lambda name: name.left)[len(rows) // 2]
    names = [row[0] for row in rows if row[0].right >= usual.left]
    left, (middle, right) = min(name.left for name in names), _figures(rows)
    lines = rows_of([piece for piece in page if piece.overlaps(left, right)], height)
    priced = {row[-1] for row in rows}
    found = [n for n, line in enumerate(lines) if priced.intersection(line)]
    first, last = found[0], found[-1]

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
        is_number = any(piece.is_figure and piece.level < top for piece in lines[first - 1])
        if first and not is_number and keeps_columns(lines[first - 1], lines[first]):
            first -= 1
    while lines[last + 1 :] and lines[last + 1][1:] and keeps_columns(lines[last + 1], lines[last]):
        last += 1
    return [piece for line in lines[first : last + 1] for piece in line]
