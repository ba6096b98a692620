"""From the tree of a page to its blocks, and by another way to its seed."""

import re
import unicodedata
from functools import partial

from lxml import etree

from referee.annotate.importers import flow as flows
from referee.annotate.importers.flow import Edge, Flow, inline, span, wrapped
from referee.annotate.importers.html import conventions, tables
from referee.annotate.importers.html.display import (
    APART,
    BLOCK,
    BLOCKS,
    GAP,
    HEADINGS,
    PAGE,
    PREFORMATTED,
    Styles,
    display,
    places,
)
from referee.annotate.importers.lines.cells import is_figure
from referee.annotate.importers.model import (
    Break,
    Cell,
    Marked,
    Page,
    Source,
    Table,
    in_clauses,
    printed,
)
from referee.annotate.markup import UNWRITABLE
from referee.edition.tei import Element
from referee.errors import RefereeError

_RENDITIONS = {"i": "italic", "em": "italic", "cite": "italic", "b": "bold", "strong": "bold"}
_RENDITIONS |= {"u": "underline", "sup": "superscript", "sub": "subscript"}
# Hints of where a line may break, which no reader sees.
_UNSEEN = re.compile(r"\xad(?=\w)|[\u200b\u2060\ufeff]")


def read(text: str) -> Source:
    root = _parse(text)
    about, styles = conventions.about(root), Styles(root)
    reader = _Reader([*conventions.mark(root), *display(root, styles)])
    for table in list(root.iter("table")):
        tables.arrange(table)
    blocks = flows.blocks_of(_joined_across_pages(reader.flow(root, frozenset())))
    conventions.set_boilerplate_apart(blocks)
    if reader.stacked:
        where = f"in {places(len(reader.stacked))} from line {reader.stacked[0].sourceline}"
        stacked = "a cell has figures under each other, which may be those of several rows"
        reader.warnings.append(f"{stacked}, {where}")
    return Source("HTML", _seed(root), blocks, about, reader.warnings)


def _parse(text: str) -> Element:
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True, huge_tree=True
    )
    # A browser reads on after these end tags, where this parser would stop.
    text = re.sub(r"(?i)</(body|html)\s*>", "", text)
    root = etree.fromstring(text.encode(errors="replace") or b" ", parser)
    if root is None:
        raise RefereeError("there are no words in this file")
    flows.refuse_deep(root)
    for error in parser.error_log.filter_from_fatals():
        raise RefereeError(f"line {error.line}: this HTML cannot be read: {error.message}")
    for element in root.iter():
        element.text, element.tail = _plain(element.text), _plain(element.tail)
        for name, value in element.items():
            if name in ("alt", "content", "href") and value != _plain(value):
                element.set(name, _plain(value) or "")
    return root


def _plain(words: str | None) -> str | None:
    if not words:
        return None
    words = re.sub("[\v\f\x1c-\x1f]", " ", UNWRITABLE.sub("\ufffd", _UNSEEN.sub("", words)))
    return unicodedata.normalize("NFC", words)


def _is_block(element: Element) -> bool:
    return element.tag in BLOCKS or BLOCK in element.attrib


def _seed(root: Element) -> str:
    parts = []
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if _is_block(element) or element.tag in ("br", PAGE, GAP):
            parts.append("\n")
        parts.append((element.text if event == "start" else element.tail) or "")
    return flows.as_seed(parts)


class _Reader:
    def __init__(self, warnings: list[str]) -> None:
        self.warnings = warnings
        # The cells that have figures under each other.
        self.stacked: list[Element] = []

    def flow(self, element: Element, within: frozenset[str]) -> Flow:
        """`within` names the marks that are already round the element, and any `pre`."""
        tag = str(element.tag)
        if tag == PAGE:
            return [Page(element.attrib["n"])]
        if tag == GAP:
            return [*flows.PICTURE]
        if tag == "br":
            return [Break()]
        role, rendition = element.get(APART, ""), _RENDITIONS.get(tag, "")
        inner = within | {role, rendition, "pre" if tag in PREFORMATTED else ""}
        if tag == "table" and not tables.is_layout(element):
            flow: Flow = [self._table(element, inner)]
        else:
            flow = _words(element.text, "pre" in inner)
            for child in element:
                flow += self.flow(child, inner)
                flow += _words(child.tail, "pre" in inner)
        if tag in PREFORMATTED:
            flow = tables.with_typed_tables(flow, self.warnings)
        if role and role not in within:
            flow = wrapped(flow, partial(conventions.apart, role))
        elif rendition and rendition not in within:
            flow = wrapped(flow, partial(Marked, "hi", said={"rend": rendition}))
        if tag in HEADINGS:
            content = inline(flow)
            return [Edge(int(tag[1]) if in_clauses(content).strip() else 0), *content, Edge()]
        return _parted_at_blank_lines([Edge(), *flow, Edge()]) if _is_block(element) else flow

    def _table(self, table: Element, within: frozenset[str]) -> Table:
        """A page that begins between two cells goes with the second."""
        captions = (self.flow(each, within) for each in table.iterfind("caption"))
        made = Table([], inline([item for caption in captions for item in caption]))
        waiting: Flow = []
        for group in table.xpath("thead | tbody | tfoot"):
            for left, row in zip(range(len(group), 0, -1), group, strict=True):
                made.rows.append([])
                for cell in row:
                    waiting += self.flow(cell, within)
                    if cell.tag != PAGE:
                        made.rows[-1].append(self._cell(cell, waiting, left))
                        made.rows[-1][-1].is_head |= group.tag == "thead"
                        waiting = []
        made.rows.append([Cell(inline(waiting))])
        return made

    def _cell(self, cell: Element, flow: Flow, rows_left: int) -> Cell:
        if any(isinstance(item, Table) for item in flow):
            lost = "a table within a cell keeps its words, but not its rows"
            self.warnings.append(f"line {cell.sourceline}: {lost}")
        if sum(map(is_figure, printed(inline(flow)).split("\n"))) > 1:
            self.stacked.append(cell)
        rows = rows_left if cell.get("rowspan") == "0" else span(cell.get("rowspan"))
        content = inline(_joined_across_pages(flow))
        return Cell(content, cell.tag == "th", span(cell.get("colspan")), min(rows, rows_left))


def _words(text: str | None, keeps_lines: bool) -> Flow:
    parts = re.split("(\n)", text or "") if keeps_lines else [text or ""]
    return [Break() if keeps_lines and part == "\n" else part for part in parts if part]


def _parted_at_blank_lines(flow: Flow) -> Flow:
    """Two line breaks with nothing between them part paragraphs, and one at an edge is idle."""
    result: Flow = []
    last: int | None = None  # the place of a break or an edge that no words have followed
    for item in flow:
        is_break = isinstance(item, Break) and not item.runs_on
        if last is not None and (is_break or isinstance(item, Edge)):
            result[last] = result[last] if isinstance(result[last], Edge) else Edge()
            if is_break:
                continue
        if is_break or isinstance(item, Edge):
            last = len(result)
        elif not (isinstance(item, str) and item.isspace()):
            last = None
        result.append(item)
    return result


def _joined_across_pages(flow: Flow) -> Flow:
    """A page's number takes no room in the line, so letters that touch it are one word."""
    result: Flow = []
    for before, item, after in zip(["", *flow], flow, [*flow[1:], ""], strict=False):
        result.append(item)
        if isinstance(item, Page) and isinstance(before, str) and isinstance(after, str):
            result += [Break(runs_on=True)] * (before[-1:].isalpha() and after[:1].islower())
    return result
