"""A table from its cells: those that the file has placed, or words that line up on the page."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from referee.annotate.importers.layout.pieces import LEADER, Piece, is_figure, line_height, rows_of
from referee.annotate.importers.layout.zones import Place, Zone
from referee.annotate.importers.model import Apart, Cell, Content, Table
from referee.errors import RefereeError

MOST_CELLS = 100_000
MOST_ROWS_OF_HEADS = 3

# A row's pieces, by the columns that they cover.
_Row = dict[range, list[Piece]]


@dataclass
class _Column:
    left: float
    right: float


def from_cells(zones: Sequence[Zone]) -> Table:
    """Where the file marks no heads, they are the first rows, if only those have no figure."""
    cells = [(zone.place, zone) for zone in zones if zone.place]
    figures = [
        place.rows.start
        for place, zone in cells
        if place.columns.start and is_figure(" ".join(strip.text for strip in zone.strips))
    ]
    body = min(figures, default=0)
    if body > MOST_ROWS_OF_HEADS or any(place.is_head for place, _ in cells):
        body = 0
    return _filled(
        [
            (
                place._replace(is_head=place.is_head or place.rows.start < body),
                [each for strip in zone.strips for each in (strip.start, strip.text)],
            )
            for place, zone in cells
        ]
    )


def from_pieces(pieces: Sequence[Piece]) -> Table:
    height = line_height(pieces)
    lines = rows_of(pieces, height)
    with_figures = (n for n, line in enumerate(lines) if any(p.is_figure for p in line[1:]))
    first = next(with_figures, 0)
    columns = _columns(lines, first)
    rows = [_placed(line, columns) for line in lines]
    # The first row's name may begin on a line above its figures.
    while first and all(at == range(1) for at in rows[first - 1]):
        first -= 1
    cells = list(_heads(rows[:first]))
    top = max((place.rows.stop for place, _ in cells), default=0)
    for n, row in enumerate(_unwrapped(rows[first:], height), top):
        cells += [(Place(range(n, n + 1), at), _content(own)) for at, own in row.items()]
    return _filled(cells)


def _columns(lines: list[list[Piece]], heads: int) -> list[_Column]:
    """The narrowest pieces mark out the columns, so that a wide one is seen to span several."""
    columns: list[_Column] = []
    for piece in sorted((p for line in lines for p in line), key=lambda p: p.right - p.left):
        match [each for each in columns if piece.overlaps(each.left, each.right)]:
            case []:
                columns.append(_Column(piece.left, piece.right))
            case [only]:
                only.left, only.right = min(only.left, piece.left), max(only.right, piece.right)
    columns.sort(key=lambda column: column.left)
    # Two are one if no line tells them apart, and they share a piece or one is only a head.
    for n in reversed(range(1, len(columns))):
        pair = columns[n - 1 : n + 1]
        covered = [[_covered(piece, pair) for piece in line] for line in lines]
        if not any(range(1) in line and range(1, 2) in line for line in covered):
            below = {at for line in covered[heads:] for at in line if at}
            if range(2) in below or len(below) < 2:
                columns[n - 1].right = columns.pop(n).right
    return columns


def _covered(piece: Piece, columns: list[_Column]) -> range:
    under = [n for n, column in enumerate(columns) if piece.overlaps(column.left, column.right)]
    return range(under[0], under[-1] + 1) if under else range(0)


def _placed(line: list[Piece], columns: list[_Column]) -> _Row:
    """A piece that reaches into the column of the next leaves it to that one, if it can."""
    row: _Row = {}
    for piece in line:
        at, own = _covered(piece, columns), [piece]
        while row and (last := next(reversed(row))).stop > at.start:
            if last.start < at.start:
                row[range(last.start, at.start)] = row.pop(last)
            else:
                at, own = range(last.start, max(last.stop, at.stop)), row.pop(last) + own
        row[at] = own
    return row


def _heads(rows: list[_Row]) -> Iterator[tuple[Place, Content]]:
    """Lines over the same columns are one head. Each reaches down to the next, or to the body."""
    heads: list[tuple[int, range, list[Piece]]] = []
    for at, own in (cell for row in rows for cell in row.items()):
        above = [head for head in heads if _meet(head[1], at)]
        if above and above[-1][1] == at:
            above[-1][2].extend(own)
        else:
            heads.append((max((tier + 1 for tier, _, _ in above), default=0), at, own))
    body = max((tier + 1 for tier, _, _ in heads), default=0)
    for tier, at, own in heads:
        end = min((n for n, other, _ in heads if n > tier and _meet(other, at)), default=body)
        yield Place(range(tier, end), at, is_head=True), _content(own)


def _meet(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


def _unwrapped(lines: list[_Row], height: float) -> list[_Row]:
    rows: list[_Row] = []
    for line in lines:
        if rows and _continues(line, rows[-1], height):
            for at, own in line.items():
                rows[-1].setdefault(at, []).extend(own)
        else:
            rows.append(line)
    return rows


def _continues(line: _Row, row: _Row, height: float) -> bool:
    """Whether a line goes on with the row above: in small letters, or with the figures it lacks."""
    figures = [at for at, own in line.items() if own[0].is_figure]
    if figures and any(own[0].is_figure for own in row.values()):
        return False
    if any(_meet(at, taken) for at in figures for taken in row):
        return False
    if len(figures) == len(line):
        return line[figures[0]][0].level - max(own[-1].level for own in row.values()) < height
    return all(
        own[0].text[0].islower() and at in row and not row[at][0].text[0].islower()
        for at, own in line.items()
        if at not in figures
    )


def _content(pieces: list[Piece]) -> Content:
    content: Content = []
    for n, piece in enumerate(pieces):
        if piece.words[0] is piece.strip.words[0]:
            content.append(piece.strip.start)
        elif n:
            is_same_line = pieces[n - 1].strip is piece.strip
            content.append(" " if is_same_line else replace(piece.strip.start, runs_on=False))
        leader = LEADER.search(piece.text)
        if leader and leader.start():
            content += [piece.text[: leader.start()], Apart("rule", [f"{leader[0]} "])]
        else:
            content.append(piece.text)
    return content


def _filled(cells: list[tuple[Place, Content]]) -> Table:
    """Rows of cells, with an empty one wherever none is given. A row with no words is left out."""
    tops = sorted({place.rows.start for place, content in cells if content})
    lefts = sorted({place.columns.start for place, _ in cells})
    if len(tops) * len(lefts) > MOST_CELLS:
        raise RefereeError(f"a table on one page has more than {MOST_CELLS:,} cells")
    grid: dict[tuple[int, int], Cell] = {}
    starts = set()
    for place, content in sorted(cells, key=lambda cell: not cell[1]):
        rows, columns = _among(place.rows, tops), _among(place.columns, lefts)
        covered = list(product(rows, columns))
        if taken := next((grid[at] for at in covered if at in grid), None):
            taken.content += [" ", *content] if content else []
        elif covered:
            cell = Cell(content, place.is_head, len(columns), len(rows))
            grid |= dict.fromkeys(covered, cell)
            starts.add(covered[0])
    return Table(
        [
            [
                grid.get((row, column)) or Cell([])
                for column in range(len(lefts))
                if (row, column) in starts or (row, column) not in grid
            ]
            for row in range(len(tops))
        ]
    )


def _among(span: range, starts: list[int]) -> range:
    return range(bisect_left(starts, span.start), bisect_left(starts, span.stop))
