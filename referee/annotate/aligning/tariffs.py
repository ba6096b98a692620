"""Binding a source's table as a tariff: its figures are the cells', and payments cite its rows."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from typing import Any

import tomlkit

from referee import pricing
from referee.annotate.aligning.answers import accept_as_a_rule
from referee.annotate.aligning.guessing import ANY, Meanings
from referee.annotate.aligning.ruleset_file import RulesetFile, tariff_file
from referee.annotate.aligning.standing import meaning_of, tariff_rows
from referee.annotate.aligning.survey import Json
from referee.annotate.draft import Draft
from referee.annotate.markup import clause_id
from referee.edition.alignment import ids
from referee.edition.grid import Row, grid
from referee.edition.numerals import figure_in_a_cell
from referee.edition.tei import TEI, corrected, is_clause
from referee.engine.plan import Plan
from referee.errors import RefereeError
from referee.pricing.grids import grids
from referee.version import FORMAT


class SourceTable:
    """The table of which a clause is a row. Its columns count from 1."""

    def __init__(self, ruleset: RulesetFile, clause: str) -> None:
        self.ruleset, self.draft = ruleset, ruleset.draft
        if (row := self.draft.clause(clause)).tag != TEI + "row":
            raise RefereeError(f"{clause} is no row of a table")
        self.element = next(row.iterancestors(TEI + "table"))
        self.rows = {clause_id(r.element): r for r in grid(self.element) if is_clause(r.element)}
        cells = [(at + 1, c) for row in self.rows.values() for c in row.cells for at in c.columns]
        # The first column names the rows, even if it does so by a number.
        priced = {at for at, cell in cells if at > 1 and self._is_a_figure(cell.words)}
        heads = {at: cell.head for at, cell in reversed(cells) if len(cell.columns) == 1}
        self.columns = {at: heads.get(at, "") for at in sorted(priced)}
        bound = (each for id in self.rows for each in tariff_rows(self.draft, ruleset.data, id))
        self.tariff: Json | None = next((tariff for tariff, _ in bound), None)

    def _is_a_figure(self, words: str) -> bool:
        with suppress(ValueError):
            return figure_in_a_cell(words, self.draft.language) is not None
        return False

    def title_of(self, row: Row) -> str:
        first = min(self.columns, default=2) - 1
        return " ".join(cell.words for cell in row.cells if cell.columns.start < first).strip()

    def words_at(self, row: Row, column: int) -> str:
        return next((cell.words for cell in row.cells if column - 1 in cell.columns), "")

    def figure_at(self, id: str, column: int) -> int | str:
        words = self.words_at(self.rows[id], column)
        try:
            figure = figure_in_a_cell(words, self.draft.language)
        except ValueError:
            where = f"{id} ({self.title_of(self.rows[id])}), in column {column},"
            advice = "correct the cell, or leave the row or the column out"
            raise RefereeError(
                f"{where} has '{words}', which is no whole figure: {advice}"
            ) from None
        return "" if figure is None else figure

    def meanings(self, known: Meanings) -> tuple[dict[int, str], dict[str, str]]:
        """Of the columns and of the rows, as they are bound or else as they are guessed."""
        if self.tariff:
            bound = {
                c.get("cell"): c.get("keys", ())
                for c in self.tariff["columns"]
                if isinstance(c, dict)
            }
            keys = {at: ", ".join(bound[at]) or ANY if at in bound else "" for at in self.columns}
            rows = {row.get("clause"): meaning_of(row) for row in self.tariff["rows"]}
            return keys, {id: rows.get(id, "") for id in self.rows}
        alone = ANY if len(self.columns) == 1 else ""
        keys = {at: known.of_column(head) or alone for at, head in self.columns.items()}
        guesses = known.of_rows(map(self.title_of, self.rows.values()))
        return keys, dict(zip(self.rows, guesses, strict=True))


def table_form(draft: Draft, clause: str, parent: str = "", rules: str = "") -> Json:
    """A table, with what its columns and rows stand for, and all that they could."""
    table = SourceTable(ruleset := RulesetFile(draft, rules, parent), clause)
    columns, rows = table.meanings(known := Meanings(ruleset))
    return {
        "tariff": table.tariff["id"] if table.tariff else "",
        "columns": [{"at": at, "head": table.columns[at], "means": columns[at]} for at in columns],
        "rows": [
            {
                "id": id,
                "title": table.title_of(row),
                "cells": [table.words_at(row, at) for at in columns],
                "means": rows[id],
            }
            for id, row in table.rows.items()
        ],
        "forColumns": known.for_columns(),
        "forRows": known.for_rows(),
    }


def bind_table(
    draft: Draft,
    clause: str,
    columns: Mapping[str, str] | None = None,
    rows: Mapping[str, str] | None = None,
    parent: str = "",
    rules: str = "",
) -> None:
    """Make the ruleset pay by the table of which `clause` is a row, with the figures that it has.

    `columns`, by their numbers, and `rows`, by their ids, give meanings in place of those that
    stand or are guessed. One whose meaning is "" is left out.
    """
    table = SourceTable(ruleset := RulesetFile(draft, rules, parent), clause)
    by_place, by_id = table.meanings(Meanings(ruleset))
    keys = _amended({str(at): each for at, each in by_place.items()}, columns, "column of figures")
    meanings = _amended(by_id, rows, "row")
    used = {int(at): each for at, each in keys.items() if each}
    if not used or not any(meanings.values()):
        what = "row" if used else "column of figures"
        raise RefereeError(f"say what at least one {what} of the table stands for")
    names = (f"{ruleset.id}-{n}" for n in count(1))
    free = (name for name in names if not draft.read(tariff_file(name)))
    id = table.tariff["id"] if table.tariff else next(free)
    bound = [row for row, meaning in meanings.items() if meaning]
    draft.write(tariff_file(id), _written(table, used, {row: meanings[row] for row in bound}))
    ruleset.run_tariff(id, True)
    accept_as_prices(ruleset, bound)
    changed = (row.like for row in ruleset.tariff(id).rows if row.like)
    _check_all_run(ruleset.check([*bound, *changed]), ruleset, id)
    draft.done.append(f"bound {len(bound)} rows as the tariff {id}, by which {ruleset.id} pays")
    tell_of_rivals(ruleset, id, bound)
    left = [f"column {at}" for at in keys if not keys[at]] + [r for r in meanings if r not in bound]
    draft.done += [f"left out {', '.join(left)}"] * bool(left)


def accept_as_prices(ruleset: RulesetFile, clauses: list[str]) -> None:
    draft, told = ruleset.draft, len(ruleset.draft.done)
    for clause in clauses:
        accept_as_a_rule(draft, clause, "payment")
        ruleset.take_out(lambda entry: "label" in entry, [clause])
    del draft.done[told:]


def tell_of_rivals(ruleset: RulesetFile, id: str, clauses: list[str]) -> None:
    """A book may give one price in its table and another in a sentence."""
    prices = {row.price for row in ruleset.tariff(id).rows if row.price and row.clause in clauses}
    others = (ruleset.tariff(each) for each in ids(ruleset.data.get("tariffs")) if each != id)
    for row in (row for tariff in others for row in tariff.rows if row.price in prices):
        ruleset.draft.done.append(f"{row.clause} prices {row.price} too, and only one can be paid")


def keys_of(column: str) -> list[str]:
    return [""] if column == ANY else [key.strip() for key in column.split(",")]


def unbind_table(draft: Draft, clause: str, rules: str = "") -> None:
    """Remove the tariff that was made of a table."""
    table = SourceTable(ruleset := RulesetFile(draft, rules), clause)
    if not table.tariff:
        raise RefereeError(f"the table of {clause} is no tariff of {ruleset.id}")
    id = table.tariff["id"]
    ruleset.run_tariff(id, False)
    draft.write(tariff_file(id), None)
    ruleset.check()
    draft.done.append(f"removed the tariff {id}")


def price_list(draft: Draft) -> list[Json]:
    """What the ruleset pays, as `referee tariff` prints it."""
    ruleset = RulesetFile(draft)
    return [each._asdict() for each in grids(pricing.tariff(ruleset.id, corpus=ruleset.library))]


def _amended(old: dict[str, str], new: Mapping[str, str] | None, what: str) -> dict[str, str]:
    for name in (name for name in new or () if name not in old):
        raise RefereeError(f"the table has no {what} '{name}'; it has {', '.join(old) or 'none'}")
    return old | {name: " ".join(meaning.split()) for name, meaning in (new or {}).items()}


def _written(table: SourceTable, columns: Mapping[int, str], rows: Mapping[str, str]) -> str:
    caption = table.element.find(TEI + "head")
    title = (caption is not None and corrected(caption)) or f"The table of {table.draft.title}"
    heads = tomlkit.array().multiline(True)
    for at, meaning in columns.items():
        heads.append(head := tomlkit.inline_table())
        head.update(title=table.columns[at], keys=keys_of(meaning), cell=at)
    written: list[dict[str, Any]] = []
    for id, meaning in rows.items():
        first, _, rest = meaning.partition(" ")
        gives = {"like": first, "parameter": rest} if "." in first else {"price": meaning}
        figures = [table.figure_at(id, at) for at in columns]
        name = table.title_of(table.rows[id]) or id
        written.append({"title": name, "clause": id, **gives, "figures": figures})
    return tomlkit.dumps({"format": FORMAT, "title": title, "columns": heads, "rows": written})


def _check_all_run(plan: Plan, ruleset: RulesetFile, id: str) -> None:
    """A figure must not be lost to a reading, or to another cell that gives the same one."""
    running = {cell for binding in plan.read_as({}) for cell in binding.cells}
    given: set[tuple[str, str]] = set()
    for cell in (cell for cell in ruleset.tariff(id).cells() if cell.row.like):
        where, names = f"row '{cell.row.title}'", {(cell.row.like, n) for n in cell.parameters}
        if cell not in running:
            advice = "answer that rule with other figures"
            raise RefereeError(f"{where}: a reading rebinds {cell.row.like}, so {advice}")
        if names & given:
            raise RefereeError(f"{where} gives a second figure for {' '.join(min(names & given))}")
        given |= names
