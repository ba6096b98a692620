"""How one clause stands in its ruleset. This reads only the folder's files, and so is quick."""

from collections.abc import Iterator
from typing import Any

from referee.annotate.aligning.figures import as_text
from referee.annotate.aligning.ruleset_file import as_list, tariff_file
from referee.annotate.draft import Draft
from referee.audit.figures import figures_spelt, miscopied, numbers_in
from referee.edition import alignment
from referee.edition.grid import row_of
from referee.edition.numerals import numerals
from referee.edition.tei import TEI, original
from referee.engine.restating import flattened


def standing(draft: Draft, clause: str) -> dict[str, Any]:
    """The row of a tariff that it is, if any, and each figure that its words do not bear out."""
    ruleset = draft.data(draft.file_of("rulesets"))
    flags, prices = [], []
    for entry in as_list(ruleset.get("clauses", {}).get(clause, [])):
        for name, value in flattened(entry.get("with", {})):
            if not figures_given(draft, clause).issuperset(numbers_in(value)):
                flags.append(
                    f"It runs with {name} = {as_text(value)}, which its words do not give."
                )
    for tariff, row in tariff_rows(draft, ruleset, clause):
        prices.append(meaning_of(row))
        if (element := draft.clause(clause)).tag == TEI + "row":
            places = [c.get("cell", 0) if isinstance(c, dict) else 0 for c in tariff["columns"]]
            faults = miscopied(
                row_of(element), zip(places, row.get("figures", ()), strict=False), draft.language
            )
            flags += [f"Its tariff {fault}." for fault in faults]
        elif not tariff.get("book"):
            lost = sorted({*numbers_in(row.get("figures"))} - figures_given(draft, clause))
            flags += [f"It prices {prices[-1]} at {n}, which its words do not give." for n in lost]
    return {"inTable": draft.clause(clause).tag == TEI + "row", "prices": prices, "flags": flags}


def tariff_rows(
    draft: Draft, ruleset: dict[str, Any], clause: str
) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each of a ruleset's own tariffs that has a clause as a row, and that row."""
    for id in alignment.ids(ruleset.get("tariffs")):
        for row in draft.derived(tariff_file(id), _rows_by_clause).get(clause, ()):
            yield {"id": id, "columns": [""]} | draft.data(tariff_file(id)), row


def _rows_by_clause(tariff: dict[str, Any]) -> dict[str, list[dict[str, Any]]]:
    rows: dict[str, list[dict[str, Any]]] = {}
    for row in tariff.get("rows", ()):
        rows.setdefault(row.get("clause", ""), []).append(row)
    return rows


def meaning_of(row: dict[str, Any]) -> str:
    """A tariff's row gives a price, or else one figure of a clause."""
    return str(row.get("price") or f"{row.get('like')} {row.get('parameter', '')}".strip())


def figures_given(draft: Draft, clause: str) -> set[int]:
    """A translation does not vouch for a figure that has been corrected out of the text."""
    words, element = draft.words(clause), draft.clause(clause)
    heads = row_of(element).quoted if element.tag == TEI + "row" else ""
    english = words if draft.language == "en" else draft.entries("translations").get(clause, "")
    now, once = (
        {each.value for each in numerals(text, draft.language)}
        for text in (f"{words} {heads}", original(element))
    )
    return {0} | now | (figures_spelt(english) - once)
