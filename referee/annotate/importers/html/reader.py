"""From the tree of a page to its blocks, and by another way to its seed."""

import re
import unicodedata
from functools import partial

from lxml import etree

from referee.annotate.importers.html import conventions
from referee.annotate.importers.flow import (
    Edge,
    Flow,
    blocks_of,
    inline,
    refuse_deep,
    span,
    words_of,
    wrapped,
)
from referee.annotate.importers.html.display import (
    APART,
    BLOCKS,
    GAP,
    HEADINGS,
    PAGE,
    PREFORMATTED,
    Styles,
    display,
    shown,
)
from referee.annotate.importers.model import (
    Apart,
    Break,
    Cell,
    Marked,
    Page,
    Paragraph,
    Source,
    Table,
)
from referee.annotate.markup import UNWRITABLE
from referee.edition.tei import Element
from referee.errors import RefereeError

_RENDITIONS = {"i": "italic", "em": "italic", "cite": "italic", "b": "bold", "strong": "bold"}
_RENDITIONS |= {"u": "underline", "sup": "superscript", "sub": "subscript"}
# Hints of where a line may break, which no reader sees.
_UNSEEN = re.compile("[\xad\u200b\u2060\ufeff]")


def read(text: str) -> Source:
    root = _parse(text)
    about, styles = conventions.about(root), Styles(root)
    warnings = [*conventions.mark(root), *display(root, styles)]
    blocks = blocks_of(_joined_across_pages(_flow(root)))
    conventions.set_boilerplate_apart(blocks)
    blocks = [each for each in blocks if not _is_picture(each)]
    return Source("HTML", _seed(root), blocks, about, warnings)


def _parse(text: str) -> Element:
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True, huge_tree=True
    )
    # A browser reads on after these end tags, where this parser would stop.
    text = re.sub(r"(?i)</(body|html)\s*>", "", text)
    root = etree.fromstring(f"{text}<p>".encode(errors="replace"), parser)
    refuse_deep(root)
    for error in parser.error_log.filter_from_fatals():
        raise RefereeError(f"line {error.line}: this HTML cannot be read: {error.message}")
    for element in root.iter():
        element.text, element.tail = _plain(element.text), _plain(element.tail)
    return root


def _plain(words: str | None) -> str | None:
    if not words:
        return None
    words = re.sub("[\v\f\x1c-\x1f]", " ", UNWRITABLE.sub("\ufffd", _UNSEEN.sub("", words)))
    return unicodedata.normalize("NFC", words)


def _is_block(element: Element) -> bool:
    return element.tag in BLOCKS or "BLOCK" in element.attrib


def _seed(root: Element) -> str:
    parts = []
    for event, element in etree.iterwalk(root, events=("start", "end")):
        parts.append("\n" if _is_block(element) or element.tag in ("br", PAGE, GAP) else "")
        parts.append((element.text if event == "start" else element.tail) or "")
    lines = (" ".join(line.split()) for line in "".join(parts).splitlines())
    return "".join(f"{line}\n" for line in lines if line)


def _flow(
    element: Element, *, keeps_lines: bool = False, within: frozenset[str] = frozenset()
) -> Flow:
    """`within` names the marks that are already round the element."""
    tag = str(element.tag)
    if tag == PAGE:
        return [Page(element.attrib["n"])]
    if tag == GAP:
        return [" ", Marked("gap", [], {"reason": "figure"}), " "]
    if tag == "br":
        return [Break()]
    role = element.get("role", "") if tag == APART else element.get(APART, "")
    rendition = _RENDITIONS.get(tag, "")
    keeps_lines |= tag in PREFORMATTED
    flow: Flow = []
    if tag == "table" and not _is_layout(element):
        flow.append(_table(element))
    else:
        flow += _words(element.text, keeps_lines)
        for child in element:
            flow += _flow(child, keeps_lines=keeps_lines, within=within | {role, rendition})
            flow += _words(child.tail, keeps_lines)
    if role and role not in within:
        flow = wrapped(flow, partial(Apart, role))
    elif rendition and rendition not in within:
        flow = wrapped(flow, partial(Marked, "hi", said={"rend": rendition}))
    if tag in HEADINGS:
        content = inline(flow)
        return [Edge(int(tag[1]) if words_of(content).strip() else 0), *content, Edge()]
    return [Edge(), *_parted_at_blank_lines(flow), Edge()] if _is_block(element) else flow


def _words(text: str | None, keeps_lines: bool) -> Flow:
    if not text or not keeps_lines:
        return [text] if text else []
    return [Break() if part == "\n" else part for part in re.split("(\n)", text) if part]


def _parted_at_blank_lines(flow: Flow) -> Flow:
    """Two line breaks with nothing between them part paragraphs, and one at an edge is idle."""
    result: Flow = []
    last: int | None = None  # the place of a break or an edge that no words have followed
    for item in flow:
        if item == Break() and last is not None:
            result[last] = result[last] if isinstance(result[last], Edge) else Edge()
            continue
        if isinstance(item, Edge) and last is not None and result[last] == Break():
            result[last] = " "
        if item == Break() or isinstance(item, Edge):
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


def _is_picture(block: Paragraph | Table) -> bool:
    return isinstance(block, Paragraph) and all(
        (isinstance(item, Marked) and item.name == "gap")
        or (isinstance(item, str) and item.isspace())
        for item in block.content
    )


def _is_layout(table: Element) -> bool:
    """Whether a table only places text on the page, and relates no cell to another."""
    if table.get("role") in ("presentation", "none"):
        return True
    rows = [row.xpath("td | th") for row in table.iterfind("*/tr")]
    if max((sum(bool(shown(cell)) for cell in row) for row in rows), default=0) < 2:
        return True
    if table.xpath("caption | thead | */tr/th"):
        return False
    return any(
        next(cell.iter("table", *HEADINGS), None) is not None or len(cell.xpath(".//p | .//li")) > 1
        for row in rows
        for cell in row
    )


def _table(table: Element) -> Table:
    made = Table([], inline([x for each in table.iterfind("caption") for x in _flow(each)]))
    pages: Flow = []
    for group in table.xpath("thead | tbody | tfoot"):
        for left, row in zip(range(len(group), 0, -1), group, strict=True):
            cells = []
            for cell in row:
                pages += _flow(cell)
                if cell.tag != PAGE:
                    rows = left if cell.get("rowspan") == "0" else span(cell.get("rowspan"))
                    is_head = cell.tag == "th" or group.tag == "thead"
                    cells.append(
                        Cell(
                            inline(_joined_across_pages(pages)),
                            is_head,
                            span(cell.get("colspan")),
                            min(rows, left),
                        )
                    )
                    pages = []
            made.rows.append(cells)
    made.rows.append([Cell(inline(pages))])
    return made
