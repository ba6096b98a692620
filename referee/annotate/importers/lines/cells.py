"""Where the cells stand in a typed table's lines: between bars, or in columns."""

import re
from itertools import pairwise
from typing import NamedTuple

from referee.annotate.importers.lines.furniture import ARTICLE, DIVISION
from referee.annotate.importers.model import Line

BAR = re.compile(r"(?<!\\)[|│]|(?<=---)\+|\+(?=---)")
_LEADERS = r"(?: {0,3}[.…]){3,}\s*"
# Some OCR programs put two spaces after every word, so two part only a figure from its neighbour.
_BLANK = re.compile(rf"{_LEADERS}|\s*\t\s*|\s{{3,}}|\s\s(?=\d)|(?<=\d)\s\s")
_BLANK_IN_HEADS = re.compile(r"\s*\t\s*|\s{2,}")
_NUMBER = r"[\d½¼¾][\d/½¼¾.,]*"
# Odds and ranges, such as "20 to 1", are one figure however they are spaced.
_RATIO = re.compile(rf"(?<![\d/½¼¾.,]){_NUMBER} +(?:to|à|contre) +{_NUMBER}")
_FIGURE = re.compile(
    rf"""[-+]?{_NUMBER}(?: \d{{3}}| [^\W\d]{{1,8}}\.?)?|{_RATIO.pattern}|[-—–»"]+|\.\.|id\."""
)
_PRICED = re.compile(r"\s*([^\W\d].{0,50}?)((?: [1-9]\d*)+)\s*")
LONGEST_ROW = 300


class Piece(NamedTuple):
    """A cell's words stand from `start` to `end` of its line."""

    start: int
    end: int
    columns: int = 1

    def words(self, line: Line) -> str:
        return line.text[self.start : self.end]


Rows = dict[Line, list[Piece]]


def is_figure(words: str) -> bool:
    """A number, perhaps with its unit; or a dash or a ditto mark in its place."""
    return bool(_FIGURE.fullmatch(words.strip()))


def are_figures(cells: list[str]) -> bool:
    """All but the empty ones are, and there is one."""
    return any(cells) and all(map(is_figure, filter(None, cells)))


def has_figures(line: Line) -> bool:
    figures = [is_figure(piece.words(line)) for piece in pieces(line)[1:]]
    return any(figures) and 2 * sum(figures) >= len(figures)


def pieces(line: Line) -> list[Piece]:
    """What wide blanks part; or else a name, and each of the figures that end the line."""
    text, words = line.text, " ".join(line.text.split())
    if len(text) > LONGEST_ROW or DIVISION.fullmatch(words) or ARTICLE.fullmatch(words):
        return []
    blank = _BLANK if re.search(r"\d", text) else _BLANK_IN_HEADS
    unparted = _RATIO.sub(lambda ratio: ratio[0].replace(" ", "0"), text)
    found = [each for each in _split(unparted, blank) if each.start < each.end]
    if len(found) == 1 and (priced := _PRICED.fullmatch(text)) and priced[1][0].isupper():
        figures = re.compile(r"\d+").finditer(text, priced.start(2))
        return [Piece(*priced.span(1)), *(Piece(*each.span()) for each in figures)]
    return found


def _split(text: str, separator: re.Pattern[str]) -> list[Piece]:
    cuts = [0, *(at for each in separator.finditer(text) for at in each.span()), len(text)]
    found = []
    for start, end in zip(cuts[::2], cuts[1::2], strict=True):
        words = text[start:end]
        start = end - len(words.lstrip())
        found.append(Piece(start, start + len(words.strip())))
    return found


def between_bars(lines: list[Line], is_ruled: bool) -> Rows:
    bars = {line: [bar.start() for bar in BAR.finditer(line.text)] for line in lines}
    if len(lines) < 2 or not all(bars.values()):
        return {}
    most = max(bars.values(), key=len)
    fullest = {at: n for n, at in enumerate(most)}
    rows = {line: _split(line.text, BAR) for line in lines}
    for line, own in bars.items():
        if {*own} < fullest.keys():  # A cell covers the bars that are missing.
            places = [-1, *(fullest[at] for at in own), len(fullest)]
            spans = zip(rows[line], pairwise(places), strict=True)
            rows[line] = [piece._replace(columns=b - a) for piece, (a, b) in spans]
    for edge in 0, -1:
        if all(len(row) > 1 and row[edge].start == row[edge].end for row in rows.values()):
            for row in rows.values():
                del row[edge]
    widths = {line: sum(piece.columns for piece in row) for line, row in rows.items()}
    width = max(widths.values())
    is_priced = any(is_figure(piece.words(line)) for line, row in rows.items() for piece in row)
    # A box is no table, and a stray bar is a common error of OCR.
    if width < 2 or not (is_ruled or (is_priced and min(widths.values()) == width)):
        return {}
    return {
        line: row + [Piece(len(line.text), len(line.text))] * (width - widths[line])
        for line, row in rows.items()
    }


def in_columns(lines: list[Line], warnings: list[str]) -> Rows:
    """Only the first line may have no figures, and is then the heads."""
    rows = {line: pieces(line) for line in lines if has_figures(line)}
    if len(rows) < 2:
        return {}
    if tabbed := _between_tabs(lines):
        return tabbed
    width = max(map(len, rows.values()))
    columns = [] if any("\t" in line.text for line in lines) else _columns(rows)
    if any(len(row) < width for row in rows.values()):
        placed = {line: _under(columns, row, line) for line, row in rows.items()}
        # Figures that are only set raggedly make more columns than any row fills.
        most = max(_numbered({line: row}) for line, row in rows.items())
        most = most if lines[0] in rows else len(pieces(lines[0]))
        if all(placed.values()) and _numbered(placed) <= most:
            rows, width = placed, len(columns)
    if lines[0] not in rows:
        heads = pieces(lines[0])
        heads[:0] = [Piece(heads[0].start, heads[0].start)] * (len(heads) == width - 1)
        rows = {lines[0]: heads} | rows
    for line, row in rows.items():
        if len(row) != width:
            rows[line] = [row[0], Piece(row[1].start, row[-1].end, width - 1)]
            words = " ".join(line.text.split())
            warnings.append(f"the columns of '{words}' cannot be told, so it has one wide cell")
    return rows


def _numbered(rows: Rows) -> int:
    """How many columns after the first hold a number."""
    cells = ((n, each.words(line)) for line, row in rows.items() for n, each in enumerate(row))
    return len({n for n, words in cells if n and words[:1].isdecimal()})


def _between_tabs(lines: list[Line]) -> Rows:
    """If each row has as many tabs, two together hold an empty cell."""
    rows = [_split(line.text, re.compile("\t")) for line in lines]
    if len({*map(len, rows)}) > 1:
        return {}
    columns = [each for each in zip(*rows, strict=True) if any(p.start < p.end for p in each)]
    filled = map(list, zip(*columns, strict=True))
    return dict(zip(lines, filled, strict=True)) if len(columns) > 1 else {}


def _columns(rows: Rows) -> list[Piece]:
    """What is left between the blanks that run down through every row."""
    columns: list[Piece] = []
    for piece in sorted(piece for row in rows.values() for piece in row):
        if columns and piece.start <= columns[-1].end:
            piece = Piece(columns[-1].start, max(piece.end, columns.pop().end))
        columns.append(piece)
    return columns


def _under(columns: list[Piece], row: list[Piece], line: Line) -> list[Piece]:
    """A cell for each column, or nothing if two numbers would share one."""
    cells, reached = [], row[0].start
    for column in columns:
        own = [piece for piece in row if column.start <= piece.start < column.end]
        if sum(piece.words(line)[0].isdecimal() for piece in own) > 1:
            return []
        cells.append(Piece(own[0].start, own[-1].end) if own else Piece(reached, reached))
        reached = cells[-1].end
    return cells if len(cells) > 1 else []
