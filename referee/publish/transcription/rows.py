"""A text as a page sets it out: a clause to a row, under headings, and beside the scans."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from referee.edition.facsimile import Scan
from referee.publish.transcription.spans import Remarks, Span, as_read


class Cell(NamedTuple):
    """One that `continues` stands under a cell that reaches down into its row.

    `has_figures` is said of its column.
    """

    spans: list[Span]
    columns: int = 1
    rows: int = 1
    is_head: bool = False
    continues: bool = False
    has_figures: bool = False


@dataclass
class Row:
    """A clause, or words that stand in none. `block` names the element that the row opens.

    A table is one row with `rows` of its own, whose words are in their `cells`.
    """

    spans: list[Span] = field(default_factory=list)
    clause: str = ""
    block: str = ""
    label: str = ""
    only_debris: bool = False
    asides: list[Span] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    corrections: list[tuple[str, str, str]] = field(default_factory=list)
    rows: list["Row"] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)

    @property
    def remarks(self) -> Remarks:
        return Remarks(self.asides, self.notes, self.corrections)


@dataclass
class Part:
    """Rows under one of the editors' headings. `aside` marks entries that are on no game.

    An import's title only `echoes` the source's own heading.
    """

    rows: list[Row]
    title: str = ""
    level: int = 2
    anchor: str = ""
    game: str = ""
    certainty: str = ""
    aside: bool = False
    echoes: bool = False


class Leaf(NamedTuple):
    """The text that stands beside a page's scan. A table keeps all its pages beside it."""

    scans: list[Scan]
    parts: list[Part]


def leaves(parts: list[Part]) -> list[Leaf]:
    """A clause stays with the page on which it begins. A text with no scans is one leaf."""
    if not any(page.scan for part in parts for row in part.rows for page in _pages(row)):
        return [Leaf([], parts)]
    found: list[Leaf] = []
    turned: list[Span] = []
    for part in parts:
        piece = None
        for n, row in enumerate(part.rows):
            pages, first = _pages(row), _flat(_words(row))
            opening = sum(
                s.kind == "page" for s in takewhile(lambda s: not as_read(s).strip(), first)
            )
            own = pages if row.rows else pages[:opening]
            if not found or turned or opening:
                found.append(Leaf([], []))
                piece = None
            found[-1].scans.extend(page.scan for page in turned + own if page.scan)
            if piece is None:
                piece = replace(part, rows=[]) if n == 0 else Part([], aside=part.aside)
                found[-1].parts.append(piece)
            piece.rows.append(row)
            turned = pages[len(own) :]
        if not part.rows:
            found = found or [Leaf([], [])]
            found[-1].parts.append(part)
    found[-1].scans.extend(page.scan for page in turned if page.scan)
    return found


def clauses(parts: list[Part]) -> Iterator[Row]:
    rows = (each for part in parts for row in part.rows for each in (row, *row.rows))
    return (row for row in rows if row.clause)


def summarised(clauses: Iterable[str]) -> list[Part]:
    """A withheld text keeps a row for each clause."""
    return [Part([Row(clause=id) for id in clauses])]


def _words(row: Row) -> list[Span]:
    return [*row.spans, *(s for each in row.rows for cell in each.cells for s in cell.spans)]


def _flat(spans: Iterable[Span]) -> Iterator[Span]:
    return (each for span in spans for each in span.within or [span])


def _pages(row: Row) -> list[Span]:
    return [span for span in _flat(_words(row)) if span.kind == "page"]
