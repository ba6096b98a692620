"""The model of a source as TEI, in the edition's own few elements."""

import re
from itertools import takewhile
from pathlib import PureWindowsPath
from urllib.parse import quote

from referee.annotate.importers.lines.cells import are_figures, is_figure
from referee.annotate.importers.model import (
    FURNITURE,
    Alternatives,
    Apart,
    Block,
    Box,
    Break,
    Cell,
    Content,
    Inline,
    Marked,
    Page,
    Paragraph,
    Table,
    after,
    in_clauses,
    printed,
)
from referee.annotate.importers.writer.broken_words import join_broken_words
from referee.annotate.markup import append_text, new
from referee.edition.tei import TEI, XML, Element, corrected

LONGEST_NAME = 40
MOST_WORDS_IN_A_HEAD = 8


class Writer:
    """`body` has a section for each run of headings, by which clauses are cited.

    `facsimile` has a surface for each page that has a scan, or whose lines have their places.
    """

    def __init__(self, blocks: list[Block], language: str) -> None:
        self.body, self.facsimile = new("body", "\n"), new("facsimile", "\n")
        self._page: tuple[Page, Element] | None = None
        self._surface: Element | None = None
        self._surfaces = self._zones = 0
        self._breaks: dict[Element, Break] = {}
        section, has_body = None, True
        for block in blocks:
            is_heading = isinstance(block, Paragraph) and block.level > 0
            if section is None or (is_heading and has_body):
                section = _line(self.body, new("div", "\n", type="section"))
            has_body = not is_heading
            if isinstance(block, Table):
                self._table(_line(section, new("table", "\n")), block)
            else:
                self._fill(_line(section, new("head" if is_heading else "p")), block.content)
        for element in list(self.body.iter(TEI + "p", TEI + "head", TEI + "cell")):
            join_broken_words(element, self._breaks, language)
        for section in self.body:
            if section[0].tag == TEI + "head" and (name := corrected(section[0]).rstrip(". ")):
                is_short = len(name) <= LONGEST_NAME
                section.set("n", name if is_short else f"{name[: LONGEST_NAME - 1].rstrip()}…")

    def _table(self, table: Element, given: Table) -> None:
        if given.caption:
            self._fill(_line(table, new("head")), given.caption)
        rows = [row for row in given.rows if row]
        for n, cells in enumerate(rows):
            filled = [cell for cell in cells if in_clauses(cell.content).strip()]
            is_heads = all(cell.is_head for cell in filled or cells)
            is_heads |= n == 0 and _begins_with_heads(rows)
            is_heads = is_heads and not _is_priced(rows, n)
            # Where its page and its line begin is told before the row, which is cited by them.
            first = cells[0].content
            start = next((n for n, each in enumerate(first) if not _is_place(each)), 0)
            self._fill(table, first[:start])
            row = _line(table, new("row", role="label") if is_heads else new("row"))
            for cell in cells:
                said = {"cols": cell.columns, "rows": cell.rows}
                element = new("cell", **{name: str(n) for name, n in said.items() if n > 1})
                if cell.is_head and not is_heads:
                    element.set("role", "label")
                row.append(element)
                self._fill(element, cell.content[start:] if cell is cells[0] else cell.content)
                element.tail = after(cell)

    def _fill(self, parent: Element, content: Content) -> None:
        words: list[str] = []
        for inline in content:
            if isinstance(inline, str):
                words.append(inline)
            elif isinstance(inline, Apart) and all(_is_blank(each) for each in inline.content):
                words.append(printed(inline.content))
            else:
                is_break = isinstance(inline, Page | Break)
                append_text(parent, "".join(words) + "\n" * is_break)
                parent.append(self._element(inline))
                words = []
        if text := "".join(words):
            append_text(parent, text)

    def _element(self, inline: Page | Break | Apart | Marked | Alternatives) -> Element:
        match inline:
            case Page():
                return self._page_break(inline)
            case Break():
                return self._line_break(inline)
            case Alternatives():
                element = new(inline.name)
                element.extend(map(self._element, inline.readings))
                return element
            case Marked():
                element = new(inline.name, **inline.said)
            case Apart(role="label"):
                element = new("label")
            case Apart(role) if role in FURNITURE:
                element = new("fw", type=role)
            case Apart(role):
                element = new("surplus", reason=role)
        self._fill(element, inline.content)
        return element

    def _page_break(self, page: Page) -> Element:
        element = new("pb", n=page.number) if page.number else new("pb")
        self._page, self._surface = (page, element), None
        if page.image:
            self._open_surface().append(new("graphic", url=_address(page.image)))
        return element

    def _line_break(self, start: Break) -> Element:
        element = new("lb") if start.number is None else new("lb", n=str(start.number))
        self._breaks[element] = start
        if start.box:
            self._zones += 1
            zone = new("zone", id=f"line-{self._zones}", **_corners(start.box))
            _line(self._open_surface(), zone)
            element.set("facs", f"#line-{self._zones}")
        return element

    def _open_surface(self) -> Element:
        if self._surface is None:
            self._surfaces += 1
            self._surface = _line(self.facsimile, new("surface", "\n"))
            self._surface.set(XML + "id", f"page-{self._surfaces}")
            if self._page:
                page, pb = self._page
                pb.set("facs", f"#page-{self._surfaces}")
                self._surface.attrib.update({"n": page.number} if page.number else {})
                self._surface.attrib.update(_corners(Box(0, 0, *page.size)) if page.size else {})
        return self._surface


def _line(parent: Element, element: Element) -> Element:
    element.tail = "\n"
    parent.append(element)
    return element


def _address(image: str) -> str:
    """A path on somebody's disk is no part of an edition, so only its last name is kept."""
    if re.match(r"(?i)[/\\]|[a-z]:[/\\]|file:", image):
        image = PureWindowsPath(image).name
    return quote(image.replace("\\", "/"), safe=":/?&=%#,!")


def _corners(box: Box) -> dict[str, str]:
    names = ("ulx", "uly", "lrx", "lry")
    return {
        name: f"{value:.2f}".removesuffix(".00") for name, value in zip(names, box, strict=True)
    }


def _is_blank(inline: Inline) -> bool:
    return isinstance(inline, str) and not inline.strip()


def _is_place(inline: Inline) -> bool:
    is_furniture = isinstance(inline, Apart) and inline.role in FURNITURE
    return is_furniture or isinstance(inline, Page | Break) or _is_blank(inline)


def _is_priced(rows: list[list[Cell]], n: int) -> bool:
    """A name and figures, set as heads for show, where the columns have their heads already."""
    name, *others = words = _words(rows[n])
    if not name or is_figure(name) or not are_figures(others) or words == _words(rows[0]):
        return False
    # Under a head that spans them, figures number the columns.
    above = takewhile(lambda row: all(cell.is_head for cell in row[1:]), reversed(rows[:n]))
    counts = [sum(map(bool, _words(row))) for row in above]
    return not counts or sum(map(bool, words)) <= max(counts)


def _words(row: list[Cell]) -> list[str]:
    return [in_clauses(cell.content).strip() for cell in row]


def _begins_with_heads(rows: list[list[Cell]]) -> bool:
    """Where no cell is marked as a head: words stand above, and figures in every row below."""

    def figures(row: list[Cell]) -> list[bool]:
        return [is_figure(each) for each in _words(row[1:]) if each]

    if len(rows) < 3 or any(cell.is_head for row in rows for cell in row[1:]):
        return False
    if any(len(each.split()) > MOST_WORDS_IN_A_HEAD for each in _words(rows[0])):
        return False
    above, *below = map(figures, rows)
    return bool(above) and not any(above) and all(map(all, below)) and any(below)
