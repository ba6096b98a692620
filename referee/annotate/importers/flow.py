"""From nested mark-up to a flat run of blocks, for the readers of HTML and TEI alike.

A reader turns each element into a flow: words and marks, with an `Edge` wherever a block begins
or ends. So a block may stand anywhere, even inside italics, and no element need be known.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from lxml import etree

from referee.annotate.importers.model import (
    Block,
    Break,
    Cell,
    Content,
    Inline,
    Marked,
    Page,
    Paragraph,
    Table,
    contents,
)
from referee.edition.tei import Element
from referee.errors import RefereeError

DEEPEST = 100
_WIDEST = 1000
_SHIFTED = {
    "sup": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}


@dataclass
class Edge:
    """A block ends here. With a `level`, the next is a heading."""

    level: int = 0


Flow = list[Inline | Edge | Table]
# A picture leaves a gap among words or in a cell, and nothing where it stands alone.
PICTURE = (" ", Marked("gap", [], {"reason": "figure"}), " ")


def refuse_deep(root: Element) -> None:
    depth = 0
    for event, element in etree.iterwalk(root, events=("start", "end")):
        depth += 1 if event == "start" else -1
        if depth > DEEPEST:
            raise RefereeError(
                f"line {element.sourceline}: elements are nested more than {DEEPEST} deep; "
                "look for tags that are never closed"
            )


def span(value: str | None) -> int:
    """How many columns or rows a cell says that it covers."""
    digits = re.match(r"\s*\+?(\d{1,9})", value or "")
    return min(max(int(digits[1]), 1), _WIDEST) if digits else 1


def keep_figure_apart(element: Element, shift: str) -> bool:
    """So that 2 with a raised 1 never reads 21, nor 1 with a small 1/2 eleven halves.

    Tells whether the figure now shows by itself that it is raised (`sup`) or lowered (`sub`).
    """
    figure = "" if len(element) else element.text or ""
    if figure.strip().isdecimal() and shift in _SHIFTED:
        element.text = figure.translate(_SHIFTED[shift])
        return True
    if re.fullmatch(r"\d+[/⁄]\d+", figure):
        before = element.xpath("string(preceding::text()[1])")
        element.text = " " * str(before)[-1:].isdecimal() + figure
    return False


def as_seed(parts: list[str]) -> str:
    lines = (" ".join(line.split()) for line in "".join(parts).split("\n"))
    return "".join(f"{line}\n" for line in lines if line)


def inline(flow: Flow) -> Content:
    """A flow in a place that holds no blocks, such as a cell: spaces part them."""
    content: Content = []
    for item in flow:
        if isinstance(item, Table):
            for words in contents(item):
                content += [" ", *words, " "]
        else:
            content.append(" " if isinstance(item, Edge) else item)
    return content


def wrapped(flow: Flow, mark: Callable[[Content], Inline]) -> Flow:
    """The flow, with a mark round its words in each block and each cell."""
    result: Flow = []
    for is_edge, items in groupby(flow, lambda item: isinstance(item, Edge | Table)):
        run = list(items)
        if is_edge:
            result += run
            for table in (each for each in run if isinstance(each, Table)):
                for words in contents(table):
                    words[:] = inline(wrapped([*words], mark))
        else:
            content = inline(run)
            result += content if _is_blank(content) else [mark(content)]
    return result


def blocks_of(flow: Flow) -> list[Block]:
    """The blocks. A page that begins between two of them opens the second."""
    blocks: list[Block] = []
    content: Content = []
    waiting: Content = []
    level = 0
    for item in (*flow, Edge()):
        if not isinstance(item, Edge | Table):
            content.append(item)
            continue
        if _is_blank([each for each in content if each not in PICTURE]):
            waiting += _places(content)
        else:
            blocks.append(Paragraph(waiting + _trimmed(content), level))
            waiting = []
        if isinstance(item, Table):
            waiting = _fill(item, waiting)
            blocks += [item] if item.rows else [Paragraph(item.caption)] if item.caption else []
        content, level = [], item.level if isinstance(item, Edge) else 0
    if blocks:
        contents(blocks[-1])[-1].extend(waiting)
    return blocks


def _fill(table: Table, waiting: Content) -> Content:
    """Trim a table, and put the waiting pages in its first words. Gives those still waiting."""
    if not _is_blank(table.caption):
        table.caption, waiting = _trimmed(waiting + table.caption), []
    else:
        table.caption, waiting = [], waiting + _places(table.caption)
    rows: list[list[Cell]] = []
    covered = 0  # how many rows to come a cell above reaches into
    for row in table.rows:
        if not covered and all(_is_blank(cell.content) for cell in row):
            waiting += [place for cell in row for place in _places(cell.content)]
            continue
        for cell in row:
            cell.content, waiting = _trimmed(waiting + cell.content), []
        covered = max([covered, *(cell.rows for cell in row)]) - 1
        rows.append(row or [Cell([])])
    table.rows = rows
    return waiting


def _is_blank(content: Content) -> bool:
    return all(
        not item.strip() if isinstance(item, str) else isinstance(item, Page | Break)
        for item in content
    )


def _places(content: Content) -> Content:
    """The beginnings of pages, and of lines that have a number or a place on the scan."""
    return [
        item
        for item in content
        if isinstance(item, Page) or (isinstance(item, Break) and item != Break())
    ]


def _trimmed(content: Content) -> Content:
    """With neighbouring words in one string, and no white space at either end."""
    result: Content = []
    for is_text, items in groupby(content, lambda item: isinstance(item, str)):
        run = list(items)
        result += [re.sub(r"[ \t\r\n\f]+", " ", "".join(map(str, run)))] if is_text else run
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        if result and isinstance(words := result[end], str):
            result[end] = strip(words)
    return [item for item in result if item != ""]
