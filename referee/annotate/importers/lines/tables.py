"""Tables that are typed as lines: ruled with bars, or with their figures in columns."""

import re
from collections.abc import Callable, Iterator

from referee.annotate.importers.lines import cells
from referee.annotate.importers.lines.cells import Piece, Rows, has_figures, is_figure, pieces
from referee.annotate.importers.lines.furniture import has_ended
from referee.annotate.importers.lines.typed_markup import Markup, unmarked
from referee.annotate.importers.model import Apart, Cell, Content, Line, Table

RULE = re.compile(r"(?=.*(?:[-=─_]{3}|-:? ?\|))[-+=|:_\s─│┼┬┴├┤┌┐└┘]+")
MOST_HEADS = 5


def with_tables(lines: list[Line], markup: Markup, warnings: list[str]) -> list[Line | Table]:
    """The lines, with a table in place of each run of them that makes one."""
    found: list[Line | Table] = []
    at, wrapped = 0, _wrapped(lines)
    while at < len(lines):
        run = _run(lines, at, _has_bars, set())
        if not (rows := cells.between_bars(_rows(run), any(map(_is_rule, run)))):
            aligned = _run(lines, at, _is_aligned, wrapped)
            rows = cells.in_columns([e for e in _rows(aligned) if e not in wrapped], warnings)
            run = aligned if rows else max(run, aligned, key=len)
        found += [_table(run, rows, markup)] if rows else run or [lines[at]]
        at += len(run) or 1
    return found


def _wrapped(lines: list[Line]) -> set[Line]:
    """The lines on which a row's name begins, when it is too long for one."""
    found: set[Line] = set()
    depth = 0
    for line, below in zip(lines[-2::-1], lines[:0:-1], strict=True):
        depth = 0 if has_figures(below) else depth + 1
        if line.role != "text" or below.gap or depth > 2 or (depth and below not in found):
            continue
        indent, deeper = (len(each.text) - len(each.text.lstrip()) for each in (line, below))
        runs_on = below.text.lstrip()[:1].islower() or (0 < indent < deeper)
        if runs_on and len(pieces(line)) == 1 and not has_ended(line.text) and not _is_rule(line):
            found.add(line)
    return found


def _run(
    lines: list[Line], start: int, is_row: Callable[[Line], bool], wrapped: set[Line]
) -> list[Line]:
    """Rows, with the rules and the page's furniture among them, and any heads above."""
    end = start
    for at in range(start, len(lines)):
        line, is_next = lines[at], at == end > start
        if line.role != "text":
            if end == start or line.role not in ("header", "pageNum"):
                break
        elif is_next and line.gap and not line.page and not _is_like(line, lines[at - 1]):
            break
        elif is_row(line) or _is_rule(line) or line in wrapped or (at == start and _heads(line)):
            end = at + 1
        else:
            break
    run = lines[start:end]
    # A run of rules alone is passed over at once.
    return run if any(map(is_row, run)) or all(map(_is_rule, run)) else []


def _rows(run: list[Line]) -> list[Line]:
    return [line for line in run if line.role == "text" and not _is_rule(line)]


def _is_rule(line: Line) -> bool:
    return bool(RULE.fullmatch(line.text))


def _has_bars(line: Line) -> bool:
    return bool(cells.BAR.search(line.text)) and not _is_rule(line)


def _is_aligned(line: Line) -> bool:
    """A line with a place on its page has been held against its neighbours by its reader."""
    return not line.start.box and has_figures(line)


def _heads(line: Line) -> bool:
    return len(pieces(line)) > 1 and not has_ended(line.text.rstrip(". "))


def _is_like(line: Line, above: Line) -> bool:
    """A blank line parts two tables, unless the rows on either side are alike."""
    return has_figures(line) and len(pieces(line)) == len(pieces(above))


def _table(run: list[Line], rows: Rows, markup: Markup) -> Table:
    """Whatever is typed between the cells' words stays, as a rule."""
    made: list[list[Cell]] = []
    waiting: Content = []
    ruled = set()
    for line in run:
        if line in rows:
            made.append(list(_cells(line, rows[line], markup)))
            made[-1][0].content[:0] = [*waiting, *line.opening]
            waiting = []
        elif line.role != "text":
            waiting += line.apart(line.role)
        elif not _is_rule(line):
            waiting += [*line.opening, *next(unmarked([line.text], markup))]
        elif made and not waiting:
            made[-1][-1].content += line.apart("rule")
            ruled.add(len(made))
        else:
            waiting += line.apart("rule")
    made[-1][-1].content += waiting
    for cell in (cell for row in made[: _count_of_heads(rows, ruled)] for cell in row):
        cell.is_head = True
    return Table(made)


def _count_of_heads(rows: Rows, ruled: set[int]) -> int:
    """The rows above the first rule, unless each row has one, or they are rows of prices."""
    count = min(ruled, default=0)
    is_grid = len(rows) > 2 and {1, 2} <= ruled
    if count in (0, len(rows)) or count > MOST_HEADS or is_grid:
        return 0
    above = [[piece.words(line) for piece in row] for line, row in [*rows.items()][:count]]
    scores = [n for n, row in enumerate(above) if cells.are_figures(row)]
    if len(scores) > 1:  # One such row may number the columns.
        return scores[0]
    is_priced = all(row[0] and any(map(is_figure, row)) for row in above)
    return count if not is_priced or (count == 1 and all(map(_has_bars, rows))) else 0


def _cells(line: Line, row: list[Piece], markup: Markup) -> Iterator[Cell]:
    ends = [*(piece.start for piece in row[1:]), len(line.text)]
    before: Content = [Apart("rule", [line.text[: row[0].start]])]
    for piece, end in zip(row, ends, strict=True):
        if re.fullmatch("-{3,}", piece.words(line)) and "+" in line.text:
            piece = piece._replace(end=piece.start)  # This rule runs under some heads alone.
        words = next(unmarked([piece.words(line)], markup))
        rule = Apart("rule", [line.text[piece.end : end]])
        yield Cell([*before, *words, rule], columns=piece.columns)
        before = []
