"""The one page: a row for each difference, with a few words for each variant."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.compare.shape import Cell, Comparison, DatedSide, Matrix, Row
from referee.compare.wording import census, undoing
from referee.pricing.grids import Grid

MARKS = {
    "†": "the editors supply or choose this, or piece it together from several clauses",
    "‡": "not all in this variant's own text: it is borrowed from another, or left unsaid",
    "°": "the editors' reading of a doubtful passage; another would change it",
}
BOOK = "§"
MOST_LISTED = 8
NO_CASE = "–"
TABLES = {False: "The rules", True: "The tariffs: what each opponent pays"}


class Line(NamedTuple):
    """A row that plays differently has a number. One of the tariff that does not has none."""

    number: int | None
    row: Row


class Overview(NamedTuple):
    sides: list[DatedSide]
    summary: str
    tables: dict[str, list[Line]]
    notes: list[str]

    @property
    def numbered(self) -> list[Line]:
        return [line for lines in self.tables.values() for line in lines if line.number]

    @property
    def heads(self) -> list[str]:
        """Titles, unless two readings of one ruleset would share theirs."""
        titles = [side["title"] for side in self.sides]
        return titles if len({*titles}) == len(titles) else [side["name"] for side in self.sides]

    @property
    def title(self) -> str:
        return (" against " if len(self.sides) == 2 else " · ").join(self.heads)

    @property
    def dates(self) -> list[list[str]]:
        game = [side["game_date"] or "undated" for side in self.sides]
        text = [side["text_date"] or "undated" for side in self.sides]
        return [["Date of this form", *game], ["Date of the text", *text]]

    def grids(self) -> Iterator[Grid]:
        """As plain cells. The first table begins with the dates."""
        for place, (title, lines) in enumerate(self.tables.items()):
            rows = [["", *row] for row in self.dates] * (place == 0)
            for number, row in lines:
                rows.append([str(number or ""), row["subject"], *map(marked, row["cells"])])
            yield Grid(title, ["", "", *self.heads], rows, 2 + len(self.sides), [])


def of_comparison(comparison: Comparison) -> Overview:
    sides = [comparison["left"], comparison["right"]]
    notes = [
        f"No. {number}: {undoing(each['undone_by'])}"
        for number, each in enumerate(comparison["differences"], 1)
        if each["undone_by"]
    ]
    wordings = comparison["wordings"]
    alike = [*(each for each in wordings if each["play"] == "alike"), *comparison["agreements"]]
    notes += _listed("Worded differently, but played alike", [each["subject"] for each in alike])
    return _overview(sides, census(comparison), comparison["rows"], notes)


def of_matrix(matrix: Matrix) -> Overview:
    rows, sides = matrix["rows"], matrix["rulesets"]
    count = sum(bool(row["partings"]) for row in rows)
    summary = f"They play differently on {count} point{'s' * (count != 1)}."
    alike = [row for row in rows if not row["partings"] and _is_run(row)]
    notes = _listed("Played alike, wherever the case can arise", [row["subject"] for row in alike])
    if any({"†", "‡"} & {*marks(cell)} for row in alike for cell in row["cells"]):
        notes[0] += " Their texts need not agree: what one leaves unsaid is borrowed or supplied."
    return _overview(sides, summary, rows, notes)


def _overview(
    sides: list[DatedSide], summary: str, rows: Sequence[Row], notes: list[str]
) -> Overview:
    tables: dict[str, list[Line]] = {}
    for number, row in enumerate((row for row in rows if row["partings"]), 1):
        tables.setdefault(TABLES[row["topic"] == "tariff"], []).append(Line(number, row))
    for row in (row for row in rows if not row["partings"]):
        if not _is_run(row):
            tables.setdefault("Worded differently, and not run", []).append(Line(None, row))
        elif row["topic"] == "tariff" and TABLES[True] in tables and _is_wanting(row):
            tables[TABLES[True]].append(Line(None, row))
    cells = [cell for lines in tables.values() for _, row in lines for cell in row["cells"]]
    textless = [
        f"{side['title']} has no text of its own. It is {side['text_of']}, with the editors' "
        "choice of readings or figures."
        for side in sides
        if side["text_of"]
    ]
    return Overview(sides, summary, tables, [*_key(cells), *dict.fromkeys(textless), *notes])


def _is_run(row: Row) -> bool:
    return any(cell["letter"] for cell in row["cells"])


def _is_wanting(row: Row) -> bool:
    """Two prices that are lost or not given play alike, and yet the tariffs should show them."""
    return sum(c["status"] in ("lost", "silent") for c in row["cells"] if c["words"]) > 1


def _listed(heading: str, subjects: Sequence[str]) -> list[str]:
    more = [f"and {len(subjects) - MOST_LISTED} more"] * (len(subjects) > MOST_LISTED)
    return [f"{heading}: {'; '.join([*subjects[:MOST_LISTED], *more])}."] if subjects else []


def marks(cell: Cell) -> str:
    signs = {"†": cell["supplied"], "‡": cell["unsaid"], "°": cell["cruxes"], BOOK: cell["books"]}
    return "".join(sign for sign, applies in signs.items() if applies and cell["words"])


def marked(cell: Cell) -> str:
    words = re.sub(r"(?<=[♠♥♦♣]) (?=\d)", "\u00a0", cell["words"])
    return f"{words}\u00a0{marks(cell)}".strip("\u00a0") or NO_CASE


def _key(cells: Sequence[Cell]) -> list[str]:
    books = "; ".join(dict.fromkeys(book for cell in cells for book in cell["books"]))
    meanings = MARKS | {BOOK: f"figures from {books}"}
    used = {sign for cell in cells for sign in marks(cell)}
    key = [f"{sign} {meaning}." for sign, meaning in meanings.items() if sign in used]
    key += [f"{NO_CASE} the case cannot arise."] * any(not cell["words"] for cell in cells)
    if any(re.search(r"\b(lost|not given)\b", cell["words"]) for cell in cells):
        key.append("The players must agree a price that is lost or not given.")
    return ["  ".join(key)] if key else []
