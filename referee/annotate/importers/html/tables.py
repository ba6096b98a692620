"""HTML's tables: those that only lay out a page, those typed in `pre`, and their parts' order."""

from lxml import etree

from referee.annotate.importers.flow import Edge, Flow, inline
from referee.annotate.importers.html.display import HEADINGS, PAGE, shown
from referee.annotate.importers.lines.tables import with_tables
from referee.annotate.importers.model import Break, Line, Page, Table, printed, within
from referee.edition.tei import Element

_PARTS = ("caption", "thead", "tbody", "tfoot")
_MOST_WORDS = 100


def is_layout(table: Element) -> bool:
    """Whether a table only places text on the page, and relates no cell to another."""
    rows = [row.xpath("td | th") for row in table.iterfind("*/tr")]
    filled = {n for row in rows for n, cell in enumerate(row) if shown(cell)}
    if table.get("role") in ("presentation", "none") or len(filled) < 2:
        return True
    cells = (cell for row in rows for cell in row)
    return not table.xpath("caption | thead | */tr/th") and any(map(_holds_prose, cells))


def _holds_prose(cell: Element) -> bool:
    return (
        next(cell.iter("table", *HEADINGS), None) is not None
        or len(cell.xpath(".//p | .//li")) > 1
        or len(shown(cell).split()) > _MOST_WORDS
    )


def with_typed_tables(flow: Flow, warnings: list[str]) -> Flow:
    """Preformatted lines, with a table in place of those that make one, as in a plain text."""
    parts: list[Flow] = [[]]
    for item in flow:
        if isinstance(item, Edge | Table):
            return flow
        if item == Break():
            parts.append([])
        else:
            parts[-1].append(item)
    lines: dict[Line, Flow] = {}
    gap, waiting = 0, Flow()
    for part in parts:
        waiting += [Break(), *part]
        if (text := printed(inline(part)).replace("\n", " ")).strip():
            page = next((each for each in within(inline(waiting)) if isinstance(each, Page)), None)
            lines[Line(text, Break(), gap=gap, page=page)], gap, waiting = waiting, 0, []
        else:
            gap += 1
    found = with_tables([*lines], (), warnings)
    return [
        x for each in found for x in (lines[each] if isinstance(each, Line) else [each])
    ] + waiting


def arrange(table: Element) -> None:
    """Leave a table only its captions and groups of rows. What strays in it goes before it."""
    strays = etree.Element("div")
    parts: list[Element] = []

    def stray(words: str | None) -> None:
        if words and words.strip():
            etree.SubElement(strays, "span").text = f"{words} "

    def gather(element: Element, group: Element | None, row: Element | None) -> None:
        stray(element.text)
        for child in list(element):
            tail, child.tail = child.tail, None
            if child.tag == "caption":
                parts.append(child)
            elif child.tag in _PARTS:
                parts.append(etree.Element(child.tag))
                gather(child, parts[-1], None)
                group = row = None
            elif child.tag in ("tr", "td", "th", PAGE):
                if group is None:
                    parts.append(group := etree.Element("tbody"))
                if row is None or child.tag == "tr":
                    row = etree.SubElement(group, "tr")
                if child.tag == "tr":
                    gather(child, group, row)
                    row = None
                else:
                    row.append(child)
            elif child.tag != "table" and next(child.iter("tr", "td", "th"), None) is not None:
                gather(child, group, row)
            else:
                strays.append(child)
            stray(tail)

    gather(table, None, None)
    table.text = None
    table[:] = sorted(parts, key=lambda part: _PARTS.index(str(part.tag)))
    if len(strays):
        table.addprevious(strays)
