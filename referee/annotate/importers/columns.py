"""Tables that are typed as lines: ruled with bars, or with their figures in columns."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from referee.annotate.importers.furniture import ARTICLE, DIVISION, has_ended
from referee.annotate.importers.model import Apart, Cell, Content, Line, Table
from referee.annotate.importers.typed_markup import Markup, unmarked

RULE = re.compile(r"(?=.*(?:[-=─_]{3}|-:? ?\|))[-+=|:_\s─│┼┬┴├┤┌┐└┘]+")
_BAR = re.compile(r"(?<!\\)[|│]")
_LEADERS = r"(?: ?[.…]){3,}\s*"
# Some OCR programs put two spaces after every word, so two part only a figure from its neighbour.
_BLANK = re.compile(rf"{_LEADERS}|\s*\t\s*|\s{{3,}}|\s\s(?=\d)|(?<=\d)\s\s")
_BLANK_IN_HEADS = re.compile(r"\s*\t\s*|\s{2,}")
_FIGURE = re.compile(r"""[-+]?[\d½¼¾][\d/½¼¾.,]*(?: \d{3}| [^\W\d]{1,8}\.?)?|[-—–»"]+|\.\.|id\.""")
_PRICED = re.compile(r"\s*([^\W\d].{0,50}?)((?: [1-9]\d*)+)\s*")
LONGEST_ROW = 300


class _Piece(NamedTuple):
    """A cell's words stand from `start` to `end` of its line."""

    start: int
    end: int
    columns: int = 1


_Rows = dict[Line, list[_Piece]]


def with_tables(lines: list[Line], markup: Markup, warnings: list[str]) -> list[Line | Table]:
    """The lines, with a table in place of each run of them that makes one."""
    found: list[Line | Table] = []
    at = 0
    while at < len(lines):
        run = _run(lines, at, _has_bars)
        if not (rows := _between_bars(run)):
            run = _run(lines, at, _has_figures) or run
            rows = _in_columns(run, warnings)
        found += [_table(run, rows, markup)] if rows else run or [lines[at]]
        at += len(run) or 1
    return found


def is_figure(words: str) -> bool:
    return bool(_FIGURE.fullmatch(words.strip()))


def _run(lines: list[Line], start: int, is_row: Callable[[Line], bool]) -> list[Line]:
    """Rows, with the rules and the page's furniture among them, and any heads above."""
    end = start
    for at in range(start, len(lines)):
        line, is_next = lines[at], at == end > start
        if line.role != "text":
            if end == start or line.role not in ("header", "pageNum"):
                break
        elif is_next and line.gap and not line.page and not _is_like(line, lines[at - 1]):
            break
        elif is_row(line) or _is_rule(line) or (at == start and _may_be_heads(line)):
            end = at + 1
        else:
            break
    run = lines[start:end]
    return run if any(map(is_row, run)) else []


def _is_rule(line: Line) -> bool:
    return bool(RULE.fullmatch(line.text))


def _has_bars(line: Line) -> bool:
    return bool(_BAR.search(line.text)) and not _is_rule(line)


def _has_figures(line: Line) -> bool:
    figures = [is_figure(line.text[piece.start : piece.end]) for piece in _pieces(line)[1:]]
    return any(figures) and 2 * sum(figures) >= len(figures)


def _may_be_heads(line: Line) -> bool:
    return len(_pieces(line)) > 1 and not has_ended(line.text.rstrip(". "))


def _is_like(line: Line, above: Line) -> bool:
    """A blank line parts two tables, unless the rows on either side are alike."""
    return _has_figures(line) and len(_pieces(line)) == len(_pieces(above))


def _pieces(line: Line) -> list[_Piece]:
    text, words = line.text, " ".join(line.text.split())
    if len(text) > LONGEST_ROW or DIVISION.fullmatch(words) or ARTICLE.fullmatch(words):
        return []
    blank = _BLANK if re.search(r"\d", text) else _BLANK_IN_HEADS
    pieces = [each for each in _split(text, blank) if each.start < each.end]
    if len(pieces) == 1 and (priced := _PRICED.fullmatch(text)) and priced[1][0].isupper():
        figures = re.compile(r"\d+").finditer(text, priced.start(2))
        return [_Piece(*priced.span(1)), *(_Piece(*each.span()) for each in figures)]
    return pieces


def _split(text: str, separator: re.Pattern[str]) -> list[_Piece]:
    cuts = [0, *(at for each in separator.finditer(text) for at in each.span()), len(text)]
    pieces = []
    for start, end in zip(cuts[::2], cuts[1::2], strict=True):
        words = text[start:end]
        start = end - len(words.lstrip())
        pieces.append(_Piece(start, start + len(words.strip())))
    return pieces


def _between_bars(run: list[Line]) -> _Rows:
    lines = [line for line in run if line.role == "text" and not _is_rule(line)]
    if len(lines) < 2 or not all(map(_has_bars, lines)):
        return {}
    bars = {line: [bar.start() for bar in _BAR.finditer(line.text)] for line in lines}
    fullest = max(bars.values(), key=len)
    rows = {line: _split(line.text, _BAR) for line in lines}
    for line, own in bars.items():
        if len(own) < len(fullest) and {*own} < {*fullest}:  # A cell covers the missing bars.
            places = [-1, *map(fullest.index, own), len(fullest)]
            spans = zip(rows[line], pairwise(places), strict=True)
            rows[line] = [piece._replace(columns=b - a) for piece, (a, b) in spans]
    for edge in 0, -1:
        if all(len(row) > 1 and row[edge].start == row[edge].end for row in rows.values()):
            for row in rows.values():
                del row[edge]
    width = max(map(_width, rows.values()))
    is_even = all(_width(row) == width > 1 for row in rows.values())
    words = (line.text[each.start : each.end] for line, row in rows.items() for each in row)
    # A stray bar is a common error of OCR.
    if not any(map(_is_rule, run)) and not (is_even and any(map(is_figure, words))):
        return {}
    return {
        line: row + [_Piece(len(line.text), len(line.text))] * (width - _width(row))
        for line, row in rows.items()
    }


def _width(row: list[_Piece]) -> int:
    return sum(piece.columns for piece in row)


def _in_columns(run: list[Line], warnings: list[str]) -> _Rows:
    rows = {line: _pieces(line) for line in run if line.role == "text" and not _is_rule(line)}
    if sum(map(_has_figures, rows)) < 2:
        return {}
    if tabbed := _between_tabs([*rows]):
        return tabbed
    width = max(len(row) for line, row in rows.items() if _has_figures(line))
    fullest = [row for row in rows.values() if len(row) == width]
    columns = [
        _Piece(min(each.start for each in column), max(each.end for each in column))
        for column in zip(*fullest, strict=True)
    ]
    has_places = all(a.end < b.start for a, b in pairwise(columns))
    has_places &= not any("\t" in line.text for line in rows)
    for line, row in rows.items():
        if len(row) == width - 1 and not _has_figures(line):
            rows[line] = [_Piece(row[0].start, row[0].start), *row]
        elif len(row) != width:
            placed = _under(columns, row) if has_places else None
            rows[line] = placed or [row[0], _Piece(row[1].start, row[-1].end, width - 1)]
            if not placed:
                words = " ".join(line.text.split())
                warnings.append(f"the columns of '{words}' cannot be told, so it has one wide cell")
    return rows


def _between_tabs(lines: list[Line]) -> _Rows:
    """If each row has as many tabs, two together hold an empty cell."""
    rows = [_split(line.text, re.compile("\t")) for line in lines]
    if len({*map(len, rows)}) > 1:
        return {}
    columns = [each for each in zip(*rows, strict=True) if any(p.start < p.end for p in each)]
    filled = map(list, zip(*columns, strict=True))
    return dict(zip(lines, filled, strict=True)) if len(columns) > 1 else {}


def _under(columns: list[_Piece], row: list[_Piece]) -> list[_Piece] | None:
    """A short row with its empty cells, if each of its own stands in just one column."""
    placed: list[_Piece] = []
    for piece in row:
        over = [n for n, c in enumerate(columns) if c.start < piece.end and piece.start < c.end]
        if len(over) != 1 or over[0] < len(placed):
            return None
        placed += [_Piece(piece.start, piece.start)] * (over[0] - len(placed)) + [piece]
    return placed + [_Piece(row[-1].end, row[-1].end)] * (len(columns) - len(placed))


def _table(run: list[Line], rows: _Rows, markup: Markup) -> Table:
    """Whatever is typed between the cells' words stays, as a rule."""
    made: list[list[Cell]] = []
    waiting: Content = []
    for line in run:
        if line not in rows:
            role = "rule" if line.role == "text" else line.role
            follows_row = role == "rule" and made and not waiting
            (made[-1][-1].content if follows_row else waiting).extend(line.apart(role))
            if follows_row and len(made) == 1:
                for cell in made[0]:
                    cell.is_head = True
            continue
        made.append(list(_cells(line, rows[line], markup)))
        made[-1][0].content[:0] = [*waiting, *line.opening]
        waiting = []
    made[-1][-1].content += waiting
    return Table(made)


def _cells(line: Line, row: list[_Piece], markup: Markup) -> Iterator[Cell]:
    ends = [*(piece.start for piece in row[1:]), len(line.text)]
    before: Content = [Apart("rule", [line.text[: row[0].start]])]
    for piece, end in zip(row, ends, strict=True):
        (words,) = unmarked([line.text[piece.start : piece.end]], markup)
        rule = Apart("rule", [line.text[piece.end : end]])
        yield Cell([*before, *words, rule], columns=piece.columns)
        before = []
