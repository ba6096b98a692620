"""A sheet as CSV, with whichever separator a spreadsheet has given it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from referee.annotate.draft import Draft
from referee.annotate.exchange.ledger import Arrival, Merged
from referee.annotate.exchange.sheets import damage
from referee.annotate.exchange.sheets.rows import Cell, Sheet, rows_of
from referee.errors import RefereeError

_HEADS = re.compile(r"""(?im)^.*?\bclause["']? *([,;\t|]).*|^.*([,;\t|]) *"?clause"? *$""")


def to_csv(draft: Draft, languages: Sequence[str] = ()) -> str:
    sheet = io.StringIO()
    rows = (["'" * damage.needs_guard(c) + c for c in row] for row in rows_of(draft, languages))
    csv.writer(sheet).writerows(rows)
    return f"\ufeff{sheet.getvalue()}"  # by which Excel knows UTF-8


def read(text: str, file: str, merged: Merged) -> Iterator[Arrival]:
    heads = _HEADS.search(text)
    separator = (heads and (heads[1] or heads[2])) or ","
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    code_page = "" if merged.encoding.startswith("utf") else merged.encoding
    # A file of ASCII alone may have been saved in any code page.
    sheet = Sheet(merged, code_page or ("cp1252" if text.isascii() else ""))
    try:
        yield from sheet.read((f"{file}:{rows.line_num}", [*map(_cell, row)]) for row in rows)
    except csv.Error as error:
        raise RefereeError(f"{file}:{rows.line_num}: not CSV: {error}") from None
    if not sheet.columns:
        raise RefereeError(f"{file}: {sheet.lacks_heads()}")


def _cell(words: str) -> Cell:
    words = words.strip()
    if damage.is_guarded(words):
        return Cell(words[1:])
    return Cell(words, damage.conversion(words))
