"""A TEI table's cells in their columns, with the heads that they stand under."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.edition.tei import TEI, Element, corrected

WIDEST = 1000


class Cell(NamedTuple):
    """It covers `columns`, which count from 0. `head` is the words above it, if any."""

    element: Element
    columns: range
    words: str
    head: str


class Row(NamedTuple):
    """`cells` include those that reach down from a row above."""

    element: Element
    cells: list[Cell]

    @property
    def is_heads(self) -> bool:
        return self.element.get("role") == "label"

    @property
    def quoted(self) -> str:
        """Such as: Bid: Six tricks; No trump: [blank]; ♠: 30"""
        said = ((cell.head, cell.words or "[blank]") for cell in self.cells)
        return "; ".join(f"{head}: {words}" if head else words for head, words in said)


def grid(table: Element) -> Iterator[Row]:
    """Rows of heads that follow each other add up, and later ones take their place."""
    heads: list[Cell] = []
    above: list[tuple[int, Cell]] = []
    follows_heads = False
    for n, element in enumerate(table.iterfind(TEI + "row")):
        above = [(end, cell) for end, cell in above if end > n]
        own = list(_placed(element, {at for _, cell in above for at in cell.columns}))
        cells = sorted([*own, *(cell for _, cell in above)], key=lambda cell: cell.columns.start)
        above += [(n + _span(cell.element, "rows"), cell) for cell in own]
        if not (row := Row(element, cells)).is_heads:
            row = Row(element, [cell._replace(head=_head(cell, heads)) for cell in cells])
        elif len(cells) > 1:  # One cell alone is the title of a group of rows.
            heads = [*heads, *own] if follows_heads else own
        follows_heads = row.is_heads
        yield row


def row_of(element: Element) -> Row:
    table = next(element.iterancestors(TEI + "table"))
    return next(row for row in grid(table) if row.element is element)


def _placed(row: Element, taken: set[int]) -> Iterator[Cell]:
    start = 0
    for element in row.iterfind(TEI + "cell"):
        while start in taken:
            start += 1
        columns = range(start, start + _span(element, "cols"))
        yield Cell(element, columns, corrected(element), "")
        start = columns.stop


def _span(cell: Element, direction: str) -> int:
    given = cell.get(direction, "").strip()
    return min(max(int(given), 1), WIDEST) if given.isdecimal() else 1


def _head(cell: Cell, heads: list[Cell]) -> str:
    ours = cell.columns
    over = (h for h in heads if h.columns.start < ours.stop and ours.start < h.columns.stop)
    return " ".join(filter(None, (head.words.rstrip(".:") for head in over)))
