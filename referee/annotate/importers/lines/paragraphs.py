"""From printed lines to paragraphs, headings and tables."""

import re
from collections.abc import Iterator
from itertools import groupby

from referee.annotate.importers.lines.cells import is_figure
from referee.annotate.importers.lines.furniture import ARTICLE, DIVISION, find_furniture, has_ended
from referee.annotate.importers.lines.tables import with_tables
from referee.annotate.importers.lines.typed_markup import Markup, unmarked
from referee.annotate.importers.model import (
    Apart,
    Block,
    Break,
    Content,
    Line,
    Paragraph,
    Table,
    pages_in,
)

_LABEL = re.compile(
    r"\s*(?:(?i:art(?:icle|\.)?|§|статья)\s*)?(\d{1,3})\s?[.)°º]+(?=\s)|\s*[-•*+](?= [^\d])"
)
_BARE_LABEL = re.compile(r"\s*(\d{1,3})\s?[.)°º]+\s*")
# Fewer letters may be cards or specks, unless they stand alone with a stop, as in "LOO."
_A_WORD = re.compile(r"[^\W\d]{4}|^[^\W\d]{3}\.$")
_CHAPTER = re.compile(r"[IVX]+\.?")


def blocks_of(printed: list[Line | Table], markup: Markup, warnings: list[str]) -> list[Block]:
    """`markup` is that of a typed text, and is empty for OCR."""
    # While the furniture is sought, a line stands for each table that the file has marked.
    tables = {_stand_in(each): each for each in printed if isinstance(each, Table)}
    stand_ins = iter(tables)
    lines = [each if isinstance(each, Line) else next(stand_ins) for each in printed]
    for line in lines:
        if not line.text.strip() and line not in tables:
            line.role = "furniture"  # It stands for a page with no words.
    find_furniture(lines, warnings)
    _find_labels(lines)
    layout, blocks = _Layout(lines, markup), list[Block]()
    found = (
        tables.get(each, each) if isinstance(each, Line) else each
        for each in with_tables(lines, markup, warnings)
    )
    for _, run in groupby(found, type):
        together = list(run)
        blocks += layout.paragraphs([each for each in together if isinstance(each, Line)])
        blocks += (each for each in together if isinstance(each, Table))
    return blocks


def _stand_in(table: Table) -> Line:
    return Line("", Break(), "table", page=next(iter(pages_in([table])), None))


def _find_labels(lines: list[Line]) -> None:
    """A number alone on its line is an article's if it has its fellows, and answers no colon."""
    numbers = {
        n: int(number[1])
        for n, line in enumerate(lines[:-1])
        if line.role == "text" and (number := _BARE_LABEL.fullmatch(line.text))
        if not n or (line.gap and lines[n - 1].text.rstrip()[-1:] not in ":;")
    }
    expected = 1
    for n, value in numbers.items():
        if value in (1, expected):
            lines[n].role, expected = "label", value + 1


class _Layout:
    """How a text is set out, by which its paragraphs are told."""

    def __init__(self, lines: list[Line], markup: Markup) -> None:
        self.markup = markup
        body = [line for line in lines if line.role == "text"]
        lengths = sorted(len(_words(line)) for line in body) or [0]
        self.full = 0.7 * min(max(lengths[3 * len(lengths) // 4], 50), 100)
        is_wrapped = 2 * sum(has_ended(line.text) for line in body) < len(body)
        self.spacing = min((line.gap for line in body[1:]), default=0) if is_wrapped else 0
        self.widest_gap = max((line.gap for line in body if line.text.isupper()), default=0)
        self.first = body[0] if body else None

    def paragraphs(self, lines: list[Line]) -> Iterator[Paragraph]:
        """What stands apart goes with the words that follow it."""
        held: list[Line] = []
        apart: list[Line] = []
        level = 0
        for line in lines:
            if line.role not in ("text", "head"):
                apart.append(line)
                continue
            is_new = not held or level or self._opens(line, held[-1], apart)
            gap = max(each.gap for each in (*apart, line))
            own = self._level(line, gap, may_shout=bool(is_new))
            if is_new or own:
                yield from self._paragraph(held, level)
                held, level = [], own
            held += [*apart, line]
            apart = []
        yield from self._paragraph(held, level)
        yield from self._paragraph(apart, 0)

    def _level(self, line: Line, gap: int, may_shout: bool) -> int:
        """Capitals make a heading, unless they end a sentence that has begun or give a price."""
        words = _words(line)
        if line.role == "head":
            return line.level
        if hashes := re.match("#{1,6}(?= )", words):
            return len(hashes[0])
        if re.fullmatch(r"\*\*[^*]+\*\*", words):
            return 6
        if DIVISION.fullmatch(words) and words[0].isupper() and may_shout:
            return 1
        is_priced = re.search(r"\d\W*$", words) and not ARTICLE.fullmatch(words)
        is_chapter = _CHAPTER.fullmatch(words) and gap and not line.start.box
        if is_chapter or (words.isupper() and len(words) < 80 and _A_WORD.search(words)):
            gap = self.widest_gap if line is self.first else gap
            is_heading = may_shout and not is_priced and not words.endswith((",", "-"))
            return 5 - min(max(gap, 1), 4) if is_heading else 0
        return 0

    def _opens(self, line: Line, above: Line, between: list[Line]) -> bool:
        words, last = _words(line), _words(above)
        is_full = len(above.text if above.is_rest else last) >= self.full
        goes_on = words[0].islower()
        is_turned = bool(between or line.page)
        if any(each.role == "label" for each in between):
            return True
        if line.is_rest or (is_figure(words) and last.endswith(":")):
            return False
        if _LABEL.match(line.text) and (has_ended(last) or not is_full):
            return True
        if has_ended(last):
            is_last = not goes_on and not (is_full and len(last) <= 120)
            return is_last or line.gap > self.spacing
        if is_figure(last) or (words.isupper() and not is_full):
            return not goes_on
        if goes_on and (is_full or is_turned or last[-1] in "-¬⸗\xad" or line.start.runs_on):
            return False
        return line.gap > self.spacing and not (is_turned and is_full) and not line.start.runs_on

    def _paragraph(self, lines: list[Line], level: int) -> Iterator[Paragraph]:
        texts = {line: line.text for line in lines if line.role in ("text", "head")}
        first, label = next(iter(texts), None), ""
        if first and not level:
            label = self._label(first)
            texts[first] = first.text[len(label) :]
        marked = dict(zip(texts, unmarked([*texts.values()], self.markup), strict=True))
        content: Content = []
        for line in lines:
            if line not in marked:
                content += line.apart(line.role)
                continue
            labelled = [Apart("label", [label])] if label and line is first else []
            content += [*line.opening, *labelled, *marked[line]]
        if content:
            yield Paragraph(content, level)

    def _label(self, line: Line) -> str:
        found = _LABEL.match(line.text)
        return found[0] if found and line.text[found.end() :].strip() else ""


def _words(line: Line) -> str:
    return " ".join(line.text.split())
