"""From a TEI text to its rows and tables."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, takewhile

from referee.edition import grid
from referee.edition.document import Document
from referee.edition.tei import TEI, XML, Element, corrected, is_clause, is_editorial, original
from referee.publish.glossing import Found
from referee.publish.transcription.rows import Cell, Part, Row
from referee.publish.transcription.spans import Reader, Span, as_read, glossed, plain
from referee.spelling import fold

BLOCKS = frozenset(
    TEI + tag for tag in ("div", "p", "ab", "head", "list", "item", "l", "lg", "table")
)

# From a clause's id and some of its words to the terms in them.
TermFinder = Callable[[str, str], list[Found]]


def transcribe(document: Document, terms_in: TermFinder) -> list[Part]:
    transcriber = _Transcriber(Reader(document), terms_in)
    for text in document.select("t:text"):
        transcriber.block(text, 1)
    parts: list[Part] = []
    filled = (part for part in transcriber.parts if part.rows or part.title)
    for aside, run in groupby(filled, lambda part: part.aside):
        together = list(run)
        rows = [row for part in together for row in part.rows]
        parts += [Part(rows, aside=True)] if aside else together
    return parts


class _Transcriber:
    def __init__(self, reader: Reader, terms_in: TermFinder) -> None:
        self.reader, self.terms_in = reader, terms_in
        self.parts = [Part([])]
        self.row = Row()
        self.glossed: set[str] = set()

    def block(self, element: Element, level: int) -> None:
        is_aside = element.get("type") == "out-of-scope"
        is_part = element.tag == TEI + "div" and bool(element.get("n") or is_aside)
        if is_part:
            level += 1
            self._open(element, level, is_aside)
        if element.tag in (TEI + "p", TEI + "list"):
            self.glossed = set()
        self.row.block = self.row.block or str(element.tag).removeprefix(TEI)
        if element.tag == TEI + "head":
            self.row.block = "head"
        last: Row | None = None
        self._loose(element.text)
        for child in element:
            if not isinstance(child.tag, str):
                pass
            elif child.tag == TEI + "seg" and child.get("type") == "clause":
                last = self._clause(child)
            elif child.tag in BLOCKS or _holds_clauses(child):
                self._flush(last)
                is_table = child.tag == TEI + "table" and not any(
                    map(_holds_clauses, child.iter(TEI + "cell"))
                )
                (self._table if is_table else self.block)(child, level)
                last = None
            elif child.tag == TEI + "label":
                self.row.label = corrected(child)
                self.row.spans.append(Span(original(child), "ocr"))
            elif child.tag == TEI + "note" and is_editorial(child):
                self._flush(last)
                self.parts[-1].rows.append(
                    Row([Span(self.reader.signed(child), "remark")], block="note")
                )
                last = None
            else:
                spans = self.reader.spans(child, self.row.remarks)
                is_shown = self.row.asides or any(span.kind != "ocr debris" for span in spans)
                self._add(spans, is_debris=not is_shown)
            self._loose(child.tail)
        self._flush(last)
        if is_part:
            self.parts.append(Part([]))

    def _open(self, div: Element, level: int, is_aside: bool) -> None:
        title = "" if is_aside else div.get("n", "")
        # No clause id has an underscore, so these anchors never take one's place.
        anchor = "_" + re.sub(r"\W+", "-", fold(title))
        if any(part.anchor == anchor for part in self.parts):
            anchor += f"_{len(self.parts)}"
        game, certainty = div.get("subtype", ""), div.get("cert", "")
        self.parts.append(Part([], title, min(level, 4), anchor, game, certainty, is_aside))
        head = "".join(map(corrected, div.findall(TEI + "head")[:1]))
        if title and not self.reader.is_built_in:
            self.parts[-1].echoes = head.startswith(title.rstrip("…"))

    def _loose(self, words: str | None) -> None:
        self._add(plain(words), is_debris=False)

    def _add(self, spans: list[Span], is_debris: bool) -> None:
        if not _is_blank(spans):
            self.row.only_debris = is_debris and (self.row.only_debris or _is_blank(self.row.spans))
        self.row.spans += spans

    def _flush(self, last: Row | None) -> None:
        """Words after a block's last clause join it. Where there is none, they make a row."""
        if not _is_blank(self.row.spans):
            if last:
                last.spans += self.row.spans
                last.asides += self.row.asides
                last.notes += self.row.notes
            else:
                self.parts[-1].rows.append(self.row)
            self.row = Row()

    def _clause(self, seg: Element) -> Row:
        row = self.row
        row.clause, row.only_debris = seg.attrib[XML + "id"], False
        row.spans += self._glossing(row.clause, self.reader.within(seg, row.remarks))
        self.parts[-1].rows.append(row)
        self.row = Row()
        return row

    def _table(self, table: Element, level: int) -> None:
        """What stands between two rows goes at the start of the second."""
        placed = {row.element: row for row in grid.grid(table)}
        figures = _columns_of_figures(list(placed.values()))
        rows, self.glossed = [], set()
        for child in table:
            if child.tag == TEI + "head":
                self.block(child, level)
            elif child not in placed:
                self.row.spans += self.reader.spans(child, self.row.remarks)
            else:
                row, self.row = self.row, Row()
                row.clause = child.attrib[XML + "id"] if is_clause(child) else ""
                row.block = "heads" if placed[child].is_heads else ""
                row.cells = list(self._cells(placed[child], row, figures)) or [Cell([])]
                row.cells[0].spans[:0], row.spans = row.spans, []
                for note in child.iterchildren(TEI + "note"):
                    self.reader.spans(note, row.remarks)
                rows.append(row)
        self.parts[-1].rows.append(Row(block="table", rows=rows))

    def _cells(self, placed: grid.Row, row: Row, figures: list[bool]) -> Iterator[Cell]:
        """Only heads reach down as they did in print: a clause's panel opens below its row."""
        below = placed.element.itersiblings(TEI + "row")
        heads = 1 + len(list(takewhile(lambda each: each.get("role") == "label", below)))
        end = 0
        for cell in placed.cells:
            yield from (Cell([]) for _ in range(end, cell.columns.start))
            end, own = cell.columns.stop, cell.element.getparent()
            made = Cell([], len(cell.columns), has_figures=figures[cell.columns.start])
            if own is placed.element:
                spans = self._glossing(row.clause, self.reader.within(cell.element, row.remarks))
                said = cell.element.get("rows", "")
                rows = min(int(said), heads) if placed.is_heads and said.isdecimal() else 1
                is_head = placed.is_heads or cell.element.get("role") == "label"
                yield made._replace(spans=spans, rows=max(rows, 1), is_head=is_head)
            elif not (placed.is_heads and own is not None and own.get("role") == "label"):
                yield made._replace(continues=True)
        yield from (Cell([]) for _ in range(end, len(figures)))

    def _glossing(self, clause: str, spans: list[Span]) -> list[Span]:
        terms = self.terms_in(clause, "".join(map(as_read, spans))) if clause else []
        return list(glossed(spans, terms, self.glossed))


def _columns_of_figures(rows: list[grid.Row]) -> list[bool]:
    """For each column, whether most of its cells are short and have a digit."""
    votes = [0] * max((cell.columns.stop for row in rows for cell in row.cells), default=0)
    for cell in (cell for row in rows if not row.is_heads for cell in row.cells):
        if re.search(r"\w", cell.words):
            votes[cell.columns.start] += 1 if re.fullmatch(r"(?=.*\d).{1,12}", cell.words) else -1
    return [count > 0 for count in votes]


def _holds_clauses(element: Element) -> bool:
    return element.find(f".//{TEI}seg[@type='clause']") is not None


def _is_blank(spans: Iterable[Span]) -> bool:
    return not any(span.kind or span.words.strip() for span in spans)
