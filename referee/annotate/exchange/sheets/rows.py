"""The rows that go out, and what is read from those that come back."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from babel import Locale

from referee.annotate.draft import Draft, Quotation, clean
from referee.annotate.exchange.ledger import (
    FIELDS,
    KIND,
    NOTE,
    TRANSLATION,
    Arrival,
    Field,
    Ledger,
    Merged,
    language_of,
    mark,
)
from referee.annotate.exchange.sheets import damage
from referee.annotate.layers import signing
from referee.annotate.markup import clause_id
from referee.edition.grid import grid
from referee.edition.tei import TEI
from referee.errors import RefereeError
from referee.spelling import fold
from referee.version import FORMAT

# These are not to be changed. `editors` is a built-in clause's English, and `cells` quotes a
# table's row with its heads.
FIXED = tuple(map(Field, ("clause", "text", "cells", "editors", "base")))
CLAUSE, TEXT, CELLS, EDITORS, BASE = FIXED
# `base` has a mark for each of these in turn, and then a name and a mark for any other column.
_MARKED = (TEXT, *FIELDS)
_HEADS = "'clause', and 'translation', 'note', 'kind' or a language's, such as 'translation (ru)'"


class Cell(NamedTuple):
    """`fault` is why its words cannot be trusted."""

    words: str
    fault: str = ""


def rows_of(draft: Draft, languages: Sequence[str] = ()) -> list[list[str]]:
    """The heads, and a row for each clause. A kind that is only suggested is left blank."""
    ledger, entries = Ledger(draft), signing.entries(draft)
    own = (e.language for e in entries if e.kind == "translation" and signing.is_own(draft, e))
    codes = filter(None, dict.fromkeys(map(language_of, [*languages, *sorted(own)])))
    fields = [*(Field(TRANSLATION.name, code) for code in codes), NOTE]
    tables = () if draft.built_in else draft.text.iter(TEI + "table")
    quoted = {clause_id(row.element): row.quoted for each in tables for row in grid(each)}
    columns = [CLAUSE, TEXT, *[CELLS] * bool(quoted), EDITORS if draft.built_in else KIND]
    columns += [TRANSLATION, *fields]
    if unknown := [code for code in languages if not _column(f"{TRANSLATION} ({code})")]:
        raise RefereeError(f"no language is known by the code '{unknown[0]}'")
    rows = [[*map(str, columns), str(BASE)]]
    for id, quotation in ledger.quotations.items():
        cells = {CLAUSE: id, TEXT: quotation.exact, CELLS: quoted.get(id, "")}
        if draft.built_in:
            cells[EDITORS] = clean(signing.by_the_editors("translations").get(id, ""))
        cells |= {each: ledger.value(id, each) for each in columns if each not in FIXED}
        base = "-".join([f"v{FORMAT}", *(mark(cells.get(each, "")) for each in _MARKED)])
        more = (f"{_key(each)}:{mark(cells[each])}" for each in columns[1:] if each not in _MARKED)
        rows.append([*(cells[each] for each in columns), " ".join([base, *more])])
    return rows


def _key(column: Field) -> str:
    return (column.language or column.name).lower()


class Sheet:
    """Reads the rows of one table. `columns` is empty until a row of heads is found."""

    def __init__(self, merged: Merged, code_page: str = "") -> None:
        self.merged, self.code_page = merged, code_page
        self.columns: list[Field | None] = []
        self._heads: list[str] = []
        # The first cells of each row above the heads, and the places of values under no known head.
        self.above: list[tuple[str, str]] = []
        self._unread: dict[int, list[str]] = {}

    def read(self, rows: Iterable[tuple[str, Sequence[Cell]]]) -> Iterator[Arrival]:
        for place, cells in rows:
            if not any(cell.words for cell in cells) or self._take_heads(place, cells):
                continue
            if not self.columns:
                self.above.append((place, ", ".join(c.words for c in cells if c.words)[:80]))
            elif any(cell.words for cell in cells[len(self.columns) :]):
                advice = "give each column a head, and in CSV quote a cell that holds a comma"
                self.merged.refused.append(f"{place}: more cells than columns; {advice}")
            else:
                yield self._arrival(place, cells)
        self._report_unread()
        for place, words in self.above if self.columns else ():
            self.merged.remarks.append(f"{place}: '{words}' stands above the heads: not read")

    def lacks_heads(self) -> str:
        begins = f"; it begins '{self.above[0][1]}'" if self.above else ""
        return f"no row names the columns {_HEADS}{begins}"

    def _take_heads(self, place: str, cells: Sequence[Cell]) -> bool:
        if not any(cell.words.lower() == CLAUSE.name for cell in cells):
            return False
        columns = [_column(cell.words) for cell in cells]
        if self.columns and not any(columns[self.columns.index(CLAUSE) :][:1]):
            return False  # a clause's row, in which someone has written the word
        if all(each is None or each in FIXED for each in columns) and TEXT not in columns:
            return False
        if twice := [each for each in columns if each and columns.count(each) > 1]:
            raise RefereeError(f"{place}: two columns have the same name, '{twice[0]}'")
        self._report_unread()
        self.columns, self._heads = columns, [cell.words for cell in cells]
        return True

    def _arrival(self, place: str, cells: Sequence[Cell]) -> Arrival:
        row = {}
        for number, (column, cell) in enumerate(zip(self.columns, cells, strict=False)):
            if column:
                row[column] = cell
            elif cell.words:
                self._unread.setdefault(number, []).append(place)
        id = row.get(CLAUSE, Cell("")).words
        return Arrival(place, "", id, partial(_take_row, id, row, self.code_page))

    def _report_unread(self) -> None:
        for number, places in self._unread.items():
            head = f"'{self._heads[number]}'" if self._heads[number] else f"{number + 1}"
            self.merged.refused.append(
                f"{places[0]}: the column {head} is unknown, and what it holds was not read"
                f" (cells: {len(places)}). The heads that are read are {_HEADS}"
            )
        self._unread = {}


def _column(head: str) -> Field | None:
    if other := re.fullmatch(r"translation[\W_]+([a-z]{2,3}(?:[-_]\w{2,8})*)[)\]]?", head, re.I):
        is_known = re.split("[-_]", other[1])[0].lower() in Locale("en").languages
        return Field(TRANSLATION.name, language_of(other[1])) if is_known else None
    return column if (column := Field(fold(head))) in (*FIXED, *FIELDS) else None


def _bases(cell: Cell | None) -> dict[str, str]:
    first, *more = ((cell and cell.words) or f"v{FORMAT}").lower().split()
    version, *marks = first.split("-")
    named = dict(each.partition(":")[::2] for each in more)
    is_whole = all(re.fullmatch("[0-9a-f]{6}", each) for each in (*marks, *named.values()))
    if version != f"v{FORMAT}" or len(marks) not in (0, len(_MARKED)) or not is_whole:
        raise RefereeError(f"the cell 'base' is not as format {FORMAT} writes it")
    return dict(zip(map(_key, _MARKED), marks, strict=False)) | named


def _take_row(id: str, row: dict[Field, Cell], code_page: str, ledger: Ledger) -> None:
    bases, merged = _bases(row.get(BASE)), ledger.merged
    quotation = _quotation(id, row.get(TEXT, Cell("")), bases.get("text", ""), code_page, ledger)
    if not (news := dict(_news(id, row, bases, code_page, ledger))):
        return
    id = ledger.locate(id, quotation)
    if not quotation and bases.get("text") not in (None, mark(ledger.quotations[id].exact)):
        raise RefereeError(f"the words of {id} have changed since this row went out")
    for column, value in news.items():
        with merged.at(merged.place):
            ours, base = ledger.value(id, column), bases.get(_key(column), "")
            if value != ours and mark(value) != base:
                if fault := row[column].fault or damage.lost_characters(value, ours, code_page):
                    raise RefereeError(f"the {column} of {id} {fault}")
                if code_page and "?" in value:
                    merged.remark(f"see that no '?' in the {column} of {id} is a lost character")
            ledger.take(id, column, value, base)


def _news(
    id: str, row: dict[Field, Cell], bases: dict[str, str], code_page: str, ledger: Ledger
) -> Iterator[tuple[Field, str]]:
    """The cells that have something to bring."""
    merged = ledger.merged
    for column, cell in row.items():
        value, base = clean(cell.words), bases.get(_key(column), "")
        # A translator may have renamed the English column, and not yet written over all of it.
        is_english = TRANSLATION not in row and mark(value) == bases.get(TRANSLATION.name)
        if column == EDITORS and value and mark(value) != base:
            cause = damage.lost_characters(value, "", code_page) or "was changed, and is not read"
            merged.refused.append(f"{merged.place}: the cell 'editors' {cause}")
        elif column in FIXED or (column.language and is_english):
            continue
        elif not value and base not in ("", mark("")):
            merged.remark(f"the {column} of {id} was emptied, but an empty cell erases nothing")
        elif value and ledger.is_news(id, column, value, base):
            yield column, value


def _quotation(id: str, text: Cell, base: str, code_page: str, ledger: Ledger) -> Quotation | None:
    words = clean(text.words)
    # A clause that is only a figure may well be converted. Then the mark stands for its words.
    if not words or (text.fault and base and mark(words) != base):
        return None
    if base and mark(words) != base:
        ours = ledger.quotations[id].exact if id in ledger.quotations else ""
        cause = damage.lost_characters(words, ours, code_page) or damage.misread(words, ours)
        raise RefereeError(f"the row was not read, since the cell 'text' {cause or 'was changed'}")
    return Quotation("", words, "")
