"""What the workbench shows of a source, as plain data."""

from typing import Any

from referee.annotate.aligning.standing import standing
from referee.annotate.correcting import heads_of
from referee.annotate.draft import Draft
from referee.annotate.editing import ASIDE, PARALLELS
from referee.annotate.layers import listing
from referee.annotate.markup import clause_id, holder, is_suggested
from referee.annotate.reanchoring import leftovers
from referee.annotate.suggesting import is_kind_rejected
from referee.annotate.workbench.pieces import DEBRIS, ROLES, UNSHOWN, pieces, role
from referee.edition import KINDS
from referee.edition.grid import row_of
from referee.edition.tei import TEI, Element, corrected, is_clause
from referee.errors import RefereeError

Json = dict[str, Any]


def head(draft: Draft) -> Json:
    """What the page shows of the source as a whole."""
    return {
        "source": draft.source,
        "sources": draft.store.sources(),
        "builtIn": draft.built_in,
        "builtInSources": list(draft.store.built_in()),
        "folder": str(draft.store.folder.resolve()),
        "title": draft.title,
        "language": draft.language,
        "hasScans": draft.store.path(f"scans/{draft.source}").is_dir(),
        "who": draft.who,
        "kinds": KINDS,
        "parent": draft.data(draft.file_of("rulesets")).get("parent", ""),
        "adrift": sorted(draft.adrift),
        "unplaced": leftovers.count(draft),
    }


def rows(draft: Draft, key: str) -> list[Json]:
    """A clause, or words that were set aside, with the rows that stand between it and the last.

    A row has the `pages` that begin in it or just above it. One that `opens` a table is its first.
    """
    found: list[Json] = []
    label, pages, passed = "", list[str](), set[Element]()
    for element in draft.stretch(key):
        if element in passed:
            continue
        is_set_aside = element is draft.element(key) and not is_clause(element)
        if is_clause(element):
            row, label = _row(draft, element) | {"label": label}, ""
        elif is_set_aside or element.tag == TEI + "row" or _stands_apart(draft, element):
            name = ASIDE if is_set_aside else role(element)
            was = element.get("n") if is_set_aside else None
            row = {"aside": corrected(element), "role": ROLES.get(name, name), "was": was}
        else:
            label = corrected(element) if element.tag == TEI + "label" else label
            pages += _pages(element) if element.tag == TEI + "pb" else []
            continue
        if element.tag == TEI + "row":
            row |= _table_row(element)
        line = draft.milestone(element, "lb")
        found.append(row | {"key": key, "line": line, "pages": pages + _pages(element)})
        pages = []
        passed.update(element.iter())
    return found


def _pages(element: Element) -> list[str]:
    return [number for each in element.iter(TEI + "pb") if (number := each.get("n"))]


def _stands_apart(draft: Draft, element: Element) -> bool:
    """A page's number is in the margin already."""
    name, words = role(element), corrected(element) if role(element) else ""
    if name == "pageNum" and words.strip("[]().-— ") == draft.milestone(element, "pb"):
        return False
    return bool(words) and name not in (*DEBRIS, *UNSHOWN, "number")


def _table_row(row: Element) -> Json:
    cells = [
        {
            "text": corrected(cell),
            "pieces": list(pieces(cell)),
            "head": "label" in (row.get("role"), cell.get("role")),
            "columns": cell.get("cols", "1"),
            "rows": cell.get("rows", "1"),
        }
        for cell in row.iterfind(TEI + "cell")
    ]
    is_first = next(row.itersiblings(TEI + "row", preceding=True), None) is None
    return {"cells": cells, "opens": is_first, "heads": row.get("role") == "label"}


def cells(draft: Draft, clause: str) -> list[str]:
    """The head that each cell of a table's row stands under."""
    row = draft.clause(clause)
    if row.tag != TEI + "row":
        raise RefereeError(f"{clause} is no row of a table")
    return [cell.head for cell in row_of(row).cells if holder(cell.element) is row]


def heads(draft: Draft, clause: str) -> list[str]:
    """The words of each cell of heads in a row's table."""
    return [corrected(cell) for cell in heads_of(draft.clause(clause))]


def _row(draft: Draft, element: Element) -> Json:
    id = clause_id(element)
    before = draft.before(id)
    bindings = draft.data(draft.file_of("rulesets")).get("clauses", {}).get(id, [])
    return {
        "id": id,
        "page": draft.milestone(element, "pb"),
        "opens": not before or holder(draft.element(before)) is not holder(element),
        "inHead": holder(element).tag == TEI + "head",
        "kind": "" if is_kind_rejected(draft, id) else element.get("ana", "").removeprefix("#"),
        "suggested": is_suggested(element),
        "text": corrected(element),
        "pieces": list(pieces(element)),
        "translation": draft.entries("translations").get(id, ""),
        "note": draft.entries("notes").get(id, ""),
        "parallels": draft.naming(PARALLELS, "parallels", id),
        "bindings": bindings if isinstance(bindings, list) else [bindings],
        **standing(draft, id),
        **listing.row(draft, id),
    }
