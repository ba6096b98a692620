"""CSV as spreadsheets save it: columns for player, verb and arguments. A header has no player."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from referee.engine.events import Unreadable
from referee.logs.decoding import Line
from referee.logs.formats.jsonl import ARGUMENTS
from referee.logs.lines import Parts, key_of
from referee.logs.sheets import OPENING_KEYS, Item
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

    rows = csv.reader(texts(), delimiter=separator, skipinitialspace=True, strict=True)
    columns: list[str] = []
    players: set[str] = set()
    while True:
        number = rows.line_num + 1
        try:
            cells = [_cell(cell) for cell in next(rows)]
            names = [COLUMNS.get(fold(cell), cell) for cell in cells]
            if {"player", "verb"} <= {*names}:
                columns, cells = names, []
            parts = _parts(cells, columns, players)
            if key_of(parts.verb) == "players":
                players = {*map(fold, parts.args.split(",") + parts.args.split())}
            yield number, parts if parts.verb else str(parts)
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


def _parts(cells: list[str], columns: list[str], players: set[str]) -> Parts:
    named: dict[str, list[str]] = {column: [] for column in _COLUMNS}
    for place, cell in enumerate(cells):
        if columns:
            column = columns[place] if place < len(columns) else "args"
            # An unnamed column before the named ones holds row numbers; after them, arguments.
            column = column or ("args" if any(columns[:place]) else "number")
        else:
            column = ("player", "verb")[place] if place < 2 else "args"
        if cell and column not in named and "args" not in columns:
            message = Message(
                "the column '{column}' is none of player, verb, args and comment", column=column
            )
            raise Unreadable(message)
        if cell:
            # Beside a column of arguments, one of the user's own can only hold remarks.
            named[column if column in named else "comment"].append(cell)
    player, verb, args = " ".join(named["player"]), " ".join(named["verb"]), named["args"]
    known = key_of(player) in (*OPENING_KEYS, "expect")
    if player.endswith(":") or (known and fold(player) not in players and fold(verb) != "pays"):
        player, verb, args = "", player, [verb, *args] if verb else args
    verb = verb.removesuffix(":").strip()
    joined = (", " if key_of(verb) == "players" else " ").join(args)
    return Parts(player, verb, joined, " ".join(named["comment"]) or None)


def write(lines: Iterable[Parts]) -> Iterator[str]:
    for parts in chain([Parts._fields], lines):
        buffer = io.StringIO()
        cells = (f"'{cell}" if cell and _UNSAFE.match(cell) else cell for cell in parts[:4])
        csv.writer(buffer, lineterminator="").writerow(cells)
        yield buffer.getvalue()
