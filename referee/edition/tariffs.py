"""A tariff as data: rows and columns of figures, and where those come from."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from referee.edition.folders import read_toml
from referee.edition.tables import checked
from referee.edition.testimonies import Book, Evidence
from referee.errors import RefereeError
from referee.spelling import did_you_mean

_FILE = {
    **dict.fromkeys(("title", "book", "place", "note", "ruleset"), str),
    **dict.fromkeys(("columns", "rows"), list),
}
_COLUMN = {"title": str, "keys": list, "cell": int}
_ROW = {
    **dict.fromkeys(("title", "clause", "price", "like", "parameter", "note"), str),
    "figures": list,
    "line": int,
}


class Column(NamedTuple):
    """Each of its `keys` is added to a row's: a suit or the like, or a function's parameter.

    If the figures were taken from a source's table, `cell` is their column in it, from 1.
    """

    title: str
    keys: tuple[str, ...]
    cell: int = 0


class Row(NamedTuple):
    """It gives a `price` that could be agreed, or else the figures of the clause it is `like`."""

    title: str
    figures: tuple[int | None, ...]
    clause: str = ""
    price: str = ""
    like: str = ""
    parameter: str = ""
    note: str = ""
    line: int | None = None


class Tariff(NamedTuple):
    """With no `book`, the figures are those of the rows' clauses. `ruleset` plays by it."""

    id: str
    title: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    book: Book | None
    place: str
    note: str
    ruleset: str

    def cells(self) -> Iterator["Cell"]:
        for row in self.rows:
            for column, figure in zip(self.columns, row.figures, strict=True):
                if figure is not None:
                    yield Cell(self, row, column, figure)


class Cell(NamedTuple):
    tariff: Tariff
    row: Row
    column: Column
    figure: int

    def __repr__(self) -> str:
        return f"{self.tariff.id}: {self.row.title}, {self.column.title}: {self.figure}"

    @property
    def prices(self) -> list[str]:
        """The keys that it gives a figure for. A column's suit comes before a row's qualifiers."""
        term, *qualifiers = self.row.price.split()
        return [" ".join([term, *key.split(), *qualifiers]) for key in self.column.keys]

    @property
    def parameters(self) -> list[str]:
        """The names of the figure in the function that runs it."""
        if self.row.price:
            return ["figure"]
        return [f"{self.row.parameter}.{key}".strip(".") for key in self.column.keys]


def tariff(evidence: Evidence, id: str) -> Tariff:
    files = {path.stem: path for path in evidence.edition.files("annotations/tariffs/*.toml")}
    if id not in files:
        raise RefereeError(f"there is no tariff '{id}'{did_you_mean(id, files)}")
    return read_tariff(read_toml(files[id]), files[id], evidence)


def read_tariff(data: dict[str, Any], path: Path, evidence: Evidence) -> Tariff:
    table = checked(data, _FILE, path, "title", "rows")
    columns = tuple(_column(each, path) for each in table.get("columns", [""]))
    return Tariff(
        id=path.stem,
        title=table["title"],
        columns=columns,
        rows=tuple(
            _row(row, len(columns), f"{path}: row {number}")
            for number, row in enumerate(table["rows"], 1)
        ),
        book=evidence.book(table["book"], path) if "book" in table else None,
        place=table.get("place", ""),
        note=" ".join(table.get("note", "").split()),
        ruleset=table.get("ruleset", ""),
    )


def _column(column: Any, path: Path) -> Column:
    if isinstance(column, str):
        return Column(column, (column,))
    table = checked(column, _COLUMN, f"{path}: a column")
    keys = tuple(map(str, table.get("keys", [""])))
    return Column(table.get("title", ""), keys, table.get("cell", 0))


def _row(row: Any, width: int, place: str) -> Row:
    table = checked(row, _ROW, place, "title", "figures")
    if bool(table.get("price", "").strip()) == ("like" in table):
        raise RefereeError(f"{place} needs either a 'price', or a clause that it is 'like'")
    if len(figures := table["figures"]) != width:
        raise RefereeError(f"{place} has {len(figures)} figures for {width} columns")
    for figure in figures:
        if figure != "" and (type(figure) is not int or figure < 0):
            how = 'write it with no quotation marks, or "" for an empty cell'
            raise RefereeError(f"{place}: {figure!r} is no whole figure; {how}")
    return Row(**table)._replace(figures=tuple(None if each == "" else each for each in figures))
