"""A sheet as an Excel workbook, which has no code page and says what each cell is."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path
from typing import Any

from referee.annotate.draft import Draft, parse_xml
from referee.annotate.exchange.ledger import Arrival, Merged
from referee.annotate.exchange.sheets import damage
from referee.annotate.exchange.sheets.rows import FIXED, Cell, Sheet, rows_of
from referee.annotate.importers.decoding import composed
from referee.edition import KINDS
from referee.errors import RefereeError

# The most bytes of a workbook once it is unpacked, of its cells, and characters in one cell.
LARGEST, MOST_CELLS, LONGEST = 30_000_000, 2_000_000, 32_767
_WIDTHS = {"clause": 22, "kind": 13, "note": 36, "base": 12}
_HELP = {
    "clause": "Leave this as it is. You may sort the rows, or delete some.",
    "text": "The source's words. Leave them as they are.",
    "editors": "The editors' English. Write your own beside it.",
    "kind": "Choose from the list. This also accepts the clause.",
    "translation": "Into English, or the language that the head names. Emptying it erases nothing.",
    "note": "On the whole clause.",
}
_CONVERTED = {"n": "figure", "d": "date or time", "b": "truth value"}


def to_workbook(draft: Draft, languages: Sequence[str] = ()) -> bytes:
    from openpyxl import Workbook

    heads, *rows = rows_of(draft, languages)
    book = Workbook()
    book.properties.title, book.properties.creator = draft.title, draft.who
    sheet = book.worksheets[0]
    sheet.title = draft.source[:31]
    _lay_out(book, sheet, heads, len(rows) + 1)
    looks = ["Source" if head in map(str, FIXED) else "Yours" for head in heads]
    for number, row in enumerate([heads, *rows], 1):
        if max(map(len, row)) > LONGEST:
            raise RefereeError(f"{row[0]} is too long for a workbook's cell: split it, or use CSV")
        sheet.row_dimensions[number].height = _height(heads, row) if number > 1 else 20
        for column, (words, look) in enumerate(zip(row, looks, strict=True), 1):
            cell = sheet.cell(number, column, "'" * damage.is_guarded(words) + words or None)
            cell.style = look if number > 1 else "Head"
            if words:
                cell.data_type = "s"  # even if it begins with =
    book.save(data := io.BytesIO())
    return data.getvalue()


def _width(head: str) -> int:
    return _WIDTHS.get(head, 52)


def _height(heads: list[str], row: list[str]) -> int:
    """In points. Not every spreadsheet fits a row to its words, and a translation may be longer."""
    lines = max(
        len(words) * 1.1 / _width(head) for head, words in zip(heads, row[:-1], strict=False)
    )
    return min(15 * ceil(lines) + 6, 409)


def _lay_out(book: Any, sheet: Any, heads: list[str], length: int) -> None:
    from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    rule = Side("thin", "DDD6C7")
    box, wrapped = Border(rule, rule, rule, rule), Alignment(wrap_text=True, vertical="top")
    looks = (
        ("Head", "1F5C42", "FFFFFF"),
        ("Source", "F6F2E7", "22201C"),
        ("Yours", "FFFFFF", "22201C"),
    )
    for name, paper, ink in looks:
        font, fill = Font("Calibri", 11, b=name == "Head", color=ink), PatternFill("solid", paper)
        book.add_named_style(NamedStyle(name, font, fill, box, wrapped, "@"))
    for number, head in enumerate(heads, 1):
        letter, name = get_column_letter(number), head.split()[0]
        column = sheet.column_dimensions[letter]
        column.width, column.hidden = _width(head), name == "base"
        tip = DataValidation(prompt=_HELP.get(name), showInputMessage=True, sqref=f"{letter}1")
        sheet.add_data_validation(tip)
        if name == "kind" and length > 1:
            kinds, cells = f'"{",".join(KINDS)}"', f"{letter}2:{letter}{length}"
            choice = DataValidation(
                "list", kinds, allow_blank=True, showErrorMessage=True, sqref=cells
            )
            sheet.add_data_validation(choice)
    sheet.freeze_panes, sheet.print_title_rows = "B2", "1:1"
    # The filter takes in the hidden column, so that sorting keeps each row whole.
    sheet.auto_filter.ref = f"A1:{letter}{length}"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True


def read(file: Path, merged: Merged) -> Iterator[Arrival]:
    sheets = {name: (Sheet(merged), rows) for name, rows in _sheets(file, merged).items()}
    for sheet, rows in sheets.values():
        yield from sheet.read(rows)
    unread = {name: sheet for name, (sheet, _) in sheets.items() if not sheet.columns}
    if len(unread) == len(sheets):
        raise RefereeError(f"{file}: {next(iter(unread.values()), Sheet(merged)).lacks_heads()}")
    for name, sheet in unread.items():
        if sheet.above:
            merged.refused.append(f"{file}: the sheet '{name}' was not read: {sheet.lacks_heads()}")


def _sheets(file: Path, merged: Merged) -> dict[str, list[tuple[str, list[Cell]]]]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(file) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST:
                size = f"over {LARGEST // 10**6} MB once unpacked"
                raise RefereeError(f"{file}: this workbook is {size}; import it in parts")
            merged.refused += _comments(archive, file)
        with file.open("rb") as stream, warnings.catch_warnings(action="ignore"):
            book = load_workbook(stream, read_only=True, keep_links=False)
            return {sheet.title: list(_rows(sheet, file)) for sheet in book.worksheets}
    except RefereeError:
        raise
    except OSError as error:
        raise RefereeError(f"{file}: {error.strerror or 'this is no workbook'}") from None
    except Exception as error:  # openpyxl has no error of its own for a damaged part
        cause = f"it is damaged, has a password, or is of another kind ({error})"
        raise RefereeError(f"{file}: this cannot be read as a workbook: {cause}") from None


def _comments(archive: zipfile.ZipFile, file: Path) -> Iterator[str]:
    for name in archive.namelist():
        if re.fullmatch(r"xl/(comments/)?comments?\d*\.xml", name):
            for comment in parse_xml(archive.read(name), file).iter("{*}comment"):
                advice = "was not read: put it in the column 'note'"
                yield f"{file}: the comment on the cell {comment.get('ref')} {advice}"


def _rows(sheet: Any, file: Path) -> Iterator[tuple[str, list[Cell]]]:
    sheet.reset_dimensions()  # what a file says of its own size may be wrong
    count = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        if (count := count + max(len(row), 1)) > MOST_CELLS:
            raise RefereeError(f"{file}: the sheet '{sheet.title}' has over {MOST_CELLS:,} cells")
        if any(cell.value is not None for cell in row):
            yield f"{file}:{sheet.title}:{number}", list(map(_cell, row))


def _cell(cell: Any) -> Cell:
    if cell.value is None:
        return Cell("")
    value = getattr(cell.value, "text", cell.value)  # an array formula is an object
    words = composed(str(value).replace("_x000D_", "\n")).strip()
    if cell.data_type == "f":
        return Cell(words, f"is the formula '{words}': copy the cell, and paste only its value")
    if cell.data_type == "e":
        return Cell(words, f"is a spreadsheet's error, '{words}'")
    if kind := _CONVERTED.get(cell.data_type):
        advice = "give the cell the format Text, and type it again"
        return Cell(words, f"was converted by the spreadsheet to the {kind} '{words}': {advice}")
    # An apostrophe of the CSV is still there if that was saved as a workbook.
    return Cell(words[damage.is_guarded(words) :])
