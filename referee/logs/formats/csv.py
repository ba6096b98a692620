"""CSV as spreadsheets save it: columns for player, verb and arguments. A header has no player."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from referee.engine.events import Unreadable
from referee.logs.decoding import Line
from referee.logs.formats.rows import ARGUMENTS, Rows, is_plain_list
from referee.logs.lines import Parts
from referee.logs.sheets import Doubt, Item
from referee.messages import Message
from referee.spelling import fold

SEPARATORS = ",;\t|"
_COLUMNS = {
    "player": ("player", "joueur", "игрок"),
    "verb": ("verb", "verbe", "action", "key", "глагол", "действие"),
    "args": ("args", "arguments", "argument", "value", "valeur", "аргументы", *ARGUMENTS),
    "comment": ("comment", "comments", "commentaire", "комментарий"),
    "number": ("line", "n", "no", "#", "index", "id"),
}
COLUMNS = {fold(name): column for column, names in _COLUMNS.items() for name in names}
# A spreadsheet would run such a cell as a formula, or make a date of it.
_UNSAFE = re.compile(r"[=+\-@'\t]|\d+[-/]\d+$")


def read(lines: Iterable[Line]) -> Iterator[Item]:
    lines = iter(lines)
    first = list(islice(lines, 50))
    separator = _separator([text for _, text in first if isinstance(text, str)])
    faults: list[Line] = []

    def texts() -> Iterator[str]:
        for number, text in chain(first, lines):
            if not isinstance(text, str):
                faults.append((number, text))
            yield f"{text}\n" if isinstance(text, str) and text[:-1].lower() != "sep=" else "\n"

    reader = csv.reader(texts(), delimiter=separator, skipinitialspace=True, strict=True)
    columns: list[str] = []
    rows = Rows()
    while True:
        number = reader.line_num + 1
        try:
            cells = [_cell(cell) for cell in next(reader)]
            names = [COLUMNS.get(fold(cell), cell) for cell in cells]
            if {"player", "verb"} <= {*names}:
                columns, cells = names, []
            yield number, _line(_by_column(cells, columns), rows)
            if separator == ",":
                yield from ((number, doubt) for doubt in _cut_numbers(cells, columns))
        except StopIteration:
            return
        except csv.Error as error:
            message = Message("the row is not CSV: {cause}; check its quotation marks", cause=error)
            yield number, Unreadable(message)
        except Unreadable as error:
            yield number, error
        yield from faults
        faults.clear()


def _separator(texts: list[str]) -> str:
    """The one that `sep=` names, or else the one that most lines hold outside quotation marks."""
    if texts and texts[0][:-1].lower() == "sep=" and texts[0][-1] in SEPARATORS:
        return texts[0][-1]
    bare = [re.sub(r'"[^"]*"', "", text) for text in texts]
    return max(SEPARATORS, key=lambda separator: sum(separator in text for text in bare))


def _cell(cell: str) -> str:
    cell = " ".join(cell.split())
    if cell.startswith("'") and _UNSAFE.match(cell, 1):
        return cell[1:]
    return re.sub(r"^(\d+)[.,]00?$", r"\1", cell)


def _by_column(cells: list[str], columns: list[str]) -> dict[str, list[str]]:
    named: dict[str, list[str]] = {column: [] for column in _COLUMNS}
    for place, cell in enumerate(cells):
        if not cell:
            continue
        if not columns:
            column = ("player", "verb")[place] if place < 2 else "args"
        elif place < len(columns) and columns[place]:
            column = columns[place]
        elif not any(columns[:place]):
            # An unnamed column before the named ones holds row numbers; after them, arguments.
            column = "number"
        elif named["comment"] and (named["verb"] or named["args"]) and cells[0][:1] != "#":
            raise Unreadable("the row runs on past its comment; put the cell in quotation marks")
        else:
            column = "args" if not named["comment"] else "comment"
        if column not in named and "args" not in columns:
            message = Message(
                "the column '{column}' is none of player, verb, args and comment", column=column
            )
            raise Unreadable(message)
        # Beside a column of arguments, one of the user's own can only hold remarks.
        named[column if column in named else "comment"].append(cell)
    return named


def _line(named: dict[str, list[str]], rows: Rows) -> str | Parts:
    player, verb, args = " ".join(named["player"]), " ".join(named["verb"]), named["args"]
    comment = " ".join(named["comment"]) or None
    if not (player or verb or args or comment) and "".join(named["number"]).startswith("#"):
        args = named["number"]
    return rows.line(player, verb, args, comment)


def _cut_numbers(cells: list[str], columns: list[str]) -> Iterator[Doubt]:
    """The comma of `2,5` puts the 5 in the next column."""
    for (column, cell), (following, rest) in pairwise(zip(columns, cells, strict=False)):
        if (column, following) == ("args", "comment") and cell[-1:].isdigit() and rest.isdigit():
            message = Message(
                "'{comment}' is taken as a comment; a decimal comma needs quotation marks",
                comment=rest,
            )
            yield Doubt(message)


def write(lines: Iterable[Parts]) -> Iterator[str]:
    yield "player,verb,args,comment"
    for player, verb, args, comment, names in lines:
        if names and not is_plain_list(names):
            # Each name has a cell of its own, and the comment a row.
            yield from [_row("", "", "", comment)] if comment is not None else []
            yield _row(player, verb, names[0], "", *names[1:])
        else:
            yield _row(player, verb, args, comment)


def _row(*cells: str | None) -> str:
    buffer = io.StringIO()
    safe = (f"'{cell}" if cell and _UNSAFE.match(cell) else cell for cell in cells)
    csv.writer(buffer, lineterminator="").writerow(safe)
    return buffer.getvalue()
