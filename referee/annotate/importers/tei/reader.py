"""From the tree of a TEI text to its blocks, and by another way to its seed."""

import re
from functools import partial

from lxml import etree

from referee.annotate.importers import flow as flows
from referee.annotate.importers.flow import Edge, Flow, inline, span, wrapped
from referee.annotate.importers.model import Alternatives, Apart, Break, Cell, Marked, Source, Table
from referee.annotate.importers.tei.credits import Pointers, about, prose
from referee.annotate.importers.tei.elements import (
    ALTERNATIVES,
    BLOCKS,
    BREAKS,
    INTERRUPTIONS,
    NO_TEXT,
    is_block,
    is_editorial,
    is_in,
)
from referee.annotate.importers.tei.facsimile import Facsimile
from referee.annotate.importers.tei.losses import losses
from referee.annotate.importers.tei.marks import KEPT, Marks, role_apart, with_doubt
from referee.annotate.importers.tei.tidying import tidied, tidy_text
from referee.edition.tei import Element
from referee.errors import RefereeError


def read(given: Element) -> Source:
    flows.refuse_deep(given)
    root = tidied(given)
    texts = root.xpath("descendant-or-self::TEI/text[normalize-space()]")
    texts = texts or root.xpath("descendant-or-self::TEI/sourceDoc")
    if not texts:
        raise RefereeError("this TEI has no <text> with words in it")
    for text in texts:
        tidy_text(text)
    seed, found = "".join(map(_seed, texts)), about(root)
    by_id = {each.attrib["id"]: each for each in root.iter() if "id" in each.attrib}
    reader = _Reader(Marks(Pointers(by_id, found)), Facsimile(by_id))
    blocks = flows.blocks_of([item for text in texts for item in reader.flow(text, 0)])
    return Source("TEI", seed, blocks, found, list(losses(root, texts, reader.untagged)))


def _seed(text: Element) -> str:
    parts = []
    walk = etree.iterwalk(text, events=("start", "end"))
    for event, element in walk:
        is_rival = is_in(element, *ALTERNATIVES) and element.getprevious() is not None
        is_read = not (is_rival or is_editorial(element) or element.tag in (*NO_TEXT, "gap"))
        is_edge = is_block(element) or element.tag in (*BREAKS, *INTERRUPTIONS)
        if (is_read and is_edge) or element.tag == "graphic":
            parts.append("\n")
        if event == "start" and not is_read:
            walk.skip_subtree()
        elif event == "start" or element is not text:
            words = element.text if event == "start" else element.tail
            parts.append((words or "").replace("\n", " "))
    return flows.as_seed(parts)


class _Reader:
    """`untagged` are the elements of which only the words are kept."""

    def __init__(self, marks: Marks, facsimile: Facsimile) -> None:
        self.marks, self.facsimile = marks, facsimile
        self.untagged: list[Element] = []

    def flow(self, element: Element, depth: int) -> Flow:
        """`depth` counts the divisions round the element."""
        tag = element.tag
        if tag in NO_TEXT:
            return [*flows.PICTURE] if tag == "graphic" else []
        if tag in ("pb", "lb", "cb"):
            return self._break(element)
        if tag == "gap" or (tag == "g" and not element.text and not len(element)):
            return [self.marks.gap(element)]
        if tag in ALTERNATIVES:
            readings = [self.marks.marked(each, self._within(each, depth)) for each in element]
            found: Flow = [Alternatives(readings, str(tag))] if readings else []
            return with_doubt(found, self.marks.doubt(element))
        flow: Flow = []
        if tag in ("l", "line"):
            flow += self.facsimile.line_at(element, Break())
        elif tag == "surface":
            flow.append(self.facsimile.open(element))
        within = self._table if tag == "table" else self._within
        flow += self._treated(element, within(element, depth + (tag == "div")))
        if tag in ("head", "titlePart") and not is_in(element, "figure", "table"):
            is_lesser = not is_in(element, "div", "body", "front", "back", "docTitle", "titlePage")
            return [Edge(depth + 1 + is_lesser), *inline(flow), Edge()]
        if is_block(element):
            return [Edge(), *flow, Edge()]
        return [*flow, " "] if tag in BREAKS else flow

    def _within(self, element: Element, depth: int) -> Flow:
        flow: Flow = [element.text] if element.text else []
        for child in element:
            flow += self.flow(child, depth)
            flow += [child.tail] if child.tail else []
        return flow

    def _treated(self, element: Element, flow: Flow) -> Flow:
        """The flow of an element's content, with what the element says of it."""
        if element.tag in KEPT:
            mark = self.marks.marked(element, [])
            return wrapped(flow, partial(Marked, mark.name, said=mark.said))
        if is_editorial(element):
            return [self.marks.marked(element, flow)]
        flow, role = with_doubt(flow, self.marks.doubt(element)), role_apart(element)
        if role == "pageNum" and (page := self.facsimile.page) and not page.number:
            page.number = prose(element).strip("[]()—–-. ")
        if element.tag in INTERRUPTIONS:
            flow = [" ", *(flow if is_block(element) or not role else inline(flow)), " "]
        elif not role and element.tag not in (*BLOCKS, *BREAKS):
            self.untagged.append(element)
        return wrapped(flow, partial(Apart, role)) if role else flow

    def _break(self, element: Element) -> Flow:
        is_in_word = "inword" in element.get("type", "").lower()  # as P4 has it
        start = Break(runs_on=element.attrib.pop("break", "") == "no" or is_in_word)
        if element.tag == "lb" and re.fullmatch("[0-9]{1,9}", element.get("n", "")):
            start.number = int(element.attrib.pop("n"))
        if element.tag != "pb":
            return [*self.facsimile.line_at(element, start)]
        if (page := self.facsimile.page_at(element)) is None:
            self.untagged.append(element)
            return [start]
        return [page, start] if start.runs_on else [page]

    def _table(self, element: Element, depth: int) -> Flow:
        """What stands between rows or cells goes with the next cell, or else after the table."""
        table = Table([])
        waiting: Flow = [element.text or ""]
        for part in element:
            if part.tag == "row":
                cells, waiting = self._row(part, [*waiting, " "], depth)
                table.rows.append(cells)
            else:
                waiting += self.flow(part, depth)
            if part.tag == "head" and not table.rows:
                table.caption, waiting = table.caption + inline(waiting), []
            waiting.append(part.tail or "")
        for name in ("rows", "cols"):
            element.attrib.pop(name, "")
        return [table, *waiting]

    def _row(self, row: Element, waiting: Flow, depth: int) -> tuple[list[Cell], Flow]:
        cells, of_heads, doubt = [], _is_head(row), self.marks.doubt(row)
        waiting.append(row.text or "")
        for cell in row:
            waiting += self.flow(cell, depth)
            if cell.tag == "cell":
                columns, rows = (span(cell.attrib.pop(name, "")) for name in ("cols", "rows"))
                content, waiting = inline(with_doubt(waiting, doubt)), []
                cells.append(Cell(content, _is_head(cell) or of_heads, columns, rows))
            waiting.append(cell.tail or "")
        return cells, [*waiting, " "]


def _is_head(element: Element) -> bool:
    return element.attrib.pop("role", "").lower().startswith(("label", "head"))
