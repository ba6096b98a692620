"""Holding a rule's numbers against its clause's words, and a tariff's against its table."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from referee.api.code import Piece, pieces_of
from referee.api.library import Library
from referee.audit.figures import figures_in, miscopied, numbers_in, numbers_written_in
from referee.audit.review import Reviews, fingerprint
from referee.edition import Clause
from referee.edition.document import Document
from referee.edition.grid import Row, grid
from referee.edition.tariffs import Cell
from referee.edition.tei import XML
from referee.engine.binding import Binding
from referee.engine.restating import flattened
from referee.engine.rule import Rule


class Numbers:
    def __init__(
        self, library: Library, clauses: Mapping[str, Clause], rules: Iterable[Rule]
    ) -> None:
        self.library, self.clauses = library, clauses
        self._rows_of = cache(self._rows)
        # A helper may have the figures of any clause that it serves.
        served: dict[Piece, set[str]] = {}
        for rule in rules:
            for piece in pieces_of(rule.function):
                served.setdefault(piece, set()).update(rule.binding.clauses)
        figures = cache(lambda id: figures_in([clauses[id]]) if id in clauses else set())
        self._of_code = {p: {n for id in ids for n in figures(id)} for p, ids in served.items()}

    def faults(self, rule: Rule, reviews: Reviews) -> Iterator[str]:
        binding = rule.binding
        given = figures_in(_as_it_stands(self.clauses[id], reviews) for id in binding.clauses)
        tabled = {cell.figure for cell in binding.cells}
        for name, value in self._stated(binding).items():
            for number in sorted({*numbers_in(value)} - tabled - given):
                yield f"uses {number}, which is no figure of its clause ({name} = {value})"
        for cell in (cell for cell in binding.cells if not cell.tariff.book):
            yield from self._of_cell(cell)
        # Release 0.1.0 asked less of a binding, and what it passed still passes.
        for piece in () if reviews.covers_only_the_words(rule.clause) else pieces_of(rule.function):
            for written in sorted(numbers_written_in(piece) - self._of_code[piece]):
                yield f"has {written} in {piece.id}, which is no figure of its clause"

    def borrowed(self, rules: Iterable[Rule]) -> list[str]:
        """The figures of restated rules that come from the parent alone."""
        found: dict[str, dict[str, None]] = {}
        for binding in (rule.binding for rule in rules if rule.binding.restates):
            given = figures_in(self.clauses[id] for id in binding.clauses if id in self.clauses)
            for name, figure in binding.figures.items():
                if figure not in given and name not in self._stated(binding):
                    who = f"{binding.clause} borrows from {binding.restates}"
                    found.setdefault(who, {})[f"{name} = {figure}"] = None
        return [f"{who} what its words do not give: {', '.join(found[who])}." for who in found]

    def _stated(self, binding: Binding) -> dict[str, object]:
        """A clause that restates a rule answers only for the values that it gives."""
        if not binding.restates:
            return dict(flattened(binding.parameters))
        every = self.library.plan(binding.origin).restatements
        own = (said for said in every if (said.origin, said.rule) == (binding.origin, binding.rule))
        return {name: value for said in own for _, name, value in said.values_for(binding)}

    def _of_cell(self, cell: Cell) -> Iterator[str]:
        clause = self.clauses[cell.row.clause]
        if cell.column.cell and (row := self._rows_of(clause.source).get(clause.id)):
            columns = (column.cell for column in cell.tariff.columns)
            yield from miscopied(row, zip(columns, cell.row.figures, strict=True), clause.language)
        elif cell.figure not in figures_in([clause]):
            yield f"uses {cell.figure}, which is no figure of its clause"

    def _rows(self, source: str) -> dict[str | None, Row]:
        tables = Document.read(self.library.edition.source_files[source]).select("//t:table")
        return {row.element.get(XML + "id"): row for table in tables for row in grid(table)}


def _as_it_stands(clause: Clause, reviews: Reviews) -> Clause:
    """A translation does not vouch for a figure once the words have changed under it."""
    has_changed = reviews.words.get(clause.id) not in (None, fingerprint(clause))
    return clause._replace(translation="") if has_changed and clause.language != "en" else clause
