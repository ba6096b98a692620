"""The price list of some rulesets: their contracts, and their other payments."""

from collections.abc import Iterator, Sequence

from referee.api.checker import Checker
from referee.api.checking import Corpus, Prices, library_of
from referee.api.library import Library
from referee.edition.numerals import numerals
from referee.engine.binding import Binding
from referee.engine.rule import Rule
from referee.engine.ruleset import Ruleset
from referee.errors import RefereeError
from referee.pricing.contracts import contract_rows
from referee.pricing.shape import ContractRow, Payment, PriceList
from referee.simulate.naming import name_of, named

PRICED = ("payment", "penalty")


def tariff(*rulesets: str, agreed: Prices | None = None, corpus: Corpus = ()) -> PriceList:
    """Each ruleset is an id, or `ID:CRUX=CHOICE,...`. `agreed` gives standing prices."""
    if not rulesets:
        raise RefereeError("give the id of a ruleset")
    library = library_of(corpus)
    sides = {name_of(rules): rules for rules in (named(library, name) for name in rulesets)}
    contracts: list[ContractRow] = []
    payments: list[dict[str, Payment]] = []
    unused: list[str] = []
    # A clause shares the row of the one that it replaces.
    row_of: dict[str, dict[str, Payment]] = {}
    for name, rules in sides.items():
        prices, warnings = Checker(library, agreed=agreed).standing_prices(rules.id)
        unused += warnings
        used: set[Rule] = set()
        with library.blaming():
            contracts += contract_rows(library, rules, prices, used)
        for id, bindings in _priced(library, rules, used).items():
            kin = [id, *(old for binding in bindings for old in binding.replaces)]
            row = next((row_of[k] for k in kin if name not in row_of.get(k, [name])), None)
            if row is None:
                payments.append(row := {})
            row[name] = _payment(library, rules, id, bindings)
            row_of |= {each: row for each in kin if each not in row_of}
    return {
        "rulesets": list(sides),
        "contracts": _side_by_side(contracts),
        "payments": payments,
        "warnings": unused,
    }


def _side_by_side(rows: Sequence[ContractRow]) -> list[ContractRow]:
    """Each contract's rows together. One that the first ruleset lacks follows its neighbour."""
    order: list[tuple[str, bool]] = []
    place = 0
    for row in rows:
        if (contract := (row["contract"], row["partners"])) not in order:
            order.insert(place, contract)
        place = order.index(contract) + 1
    return sorted(rows, key=lambda row: order.index((row["contract"], row["partners"])))


def _priced(library: Library, rules: Ruleset, used: set[Rule]) -> dict[str, list[Binding]]:
    """The clauses that pay or fine with a figure, but for the rows already `used`."""
    bound: dict[str, list[Binding]] = {}
    for rule in rules.rules:
        clause, binding = library.edition.clause(rule.clause, rules.plan.cites), rule.binding
        is_a_row = binding.topic == "tariff" or clause.text.endswith("[…]")
        if used and is_a_row and (rule in used or not binding.cells):
            continue
        if clause.kind in PRICED or rule.role.name == "pays" or binding.cells:
            for id in dict.fromkeys(id for id, _, _ in _figures(library, rules, binding)):
                bound.setdefault(id, []).append(binding)
    return bound


def _payment(library: Library, rules: Ruleset, id: str, bindings: list[Binding]) -> Payment:
    clause = library.quoter(rules.id)(id)
    books = (cell.tariff.book for binding in bindings for cell in binding.cells)
    figures = (each for binding in bindings for each in _figures(library, rules, binding))
    return {
        "clause": id,
        "status": clause["status"],
        "words": clause["translation"] or clause["text"],
        "figures": {name: n for own, name, n in figures if own == id},
        "books": sorted({str(book) for book in books if book}),
    }


def _figures(library: Library, rules: Ruleset, binding: Binding) -> Iterator[tuple[str, str, int]]:
    """Each figure with its clause and its name. A cell's belongs to the clause of its row."""
    cells = {name: cell for cell in binding.cells for name in cell.parameters}
    for name, figure in binding.figures.items():
        shown = name.rpartition(".")[2].replace("_", " ")
        if cell := cells.get(name):
            yield cell.row.clause or binding.clause, cell.column.title or shown, figure
        elif binding.restates:
            yield _giver(library, rules, binding, name), shown, figure
        else:
            yield binding.clause, shown, figure


def _giver(library: Library, rules: Ruleset, binding: Binding, name: str) -> str:
    """Of the clauses that restate a rule, the one that gives a figure. Else it is the parent's."""
    for id in binding.clauses:
        clause = library.edition.clause(id, rules.plan.cites)
        if any(n.value == binding.figures[name] for n in numerals(clause.text, clause.language)):
            return id
    own = (said for said in rules.plan.restatements if said.rule == binding.rule)
    is_given = any(name == each for said in own for _, each, _ in said.values_for(binding))
    return binding.clause if is_given else binding.restates
