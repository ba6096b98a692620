"""Describing the rulesets, and a clause with its functions and examples."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap
from typing import Any, TypedDict

from referee.api.checking import Corpus, library_of
from referee.api.library import Library
from referee.edition.testimonies import Testimony, TestimonyEntry
from referee.engine import Unreadable
from referee.engine.plan import Crux
from referee.engine.rule import Rule
from referee.logs.prices import agreements
from referee.logs.wording import Writer


class CruxEntry(TypedDict):
    id: str
    default: str
    choices: list[str]
    question: str
    reason: str
    readings: dict[str, str]
    clauses: list[str]
    testimonies: dict[str, list[TestimonyEntry]]


class RulesetEntry(TypedDict):
    id: str
    title: str
    sources: list[str]
    parent: str | None
    cruxes: list[CruxEntry]


class HelperEntry(TypedDict):
    name: str
    code: str


class FunctionEntry(TypedDict):
    function: str
    parameters: dict[str, object]
    rulesets: list[str]
    code: str
    helpers: list[HelperEntry]


class ClauseEntry(TypedDict):
    id: str
    source: str
    kind: str
    status: str
    text: str
    translation: str
    citation: str
    basis: str
    note: str
    support: str | None
    testimonies: list[TestimonyEntry]
    functions: list[FunctionEntry]
    examples: list[str]
    cruxes: list[CruxEntry]
    label: str | None
    adrift: bool
    layers: list[dict[str, Any]]
    parallels: list[dict[str, Any]]


def rulesets(*ids: str, corpus: Corpus = ()) -> list[RulesetEntry]:
    """The rulesets named, or all of them."""
    library = library_of(corpus)
    return [
        {
            "id": plan.id,
            "title": plan.title,
            "sources": list(plan.sources),
            "parent": plan.parent,
            "cruxes": [_crux(library, crux) for crux in plan.cruxes.values()],
        }
        for plan in map(library.plan, map(library.find, ids or library.ids()))
    ]


def _crux(library: Library, crux: Crux) -> CruxEntry:
    return {
        "id": crux.id,
        "default": crux.default,
        "choices": list(crux.readings),
        "question": crux.question,
        "reason": crux.reason,
        "readings": {name: reading.summary for name, reading in crux.readings.items()},
        "clauses": list(crux.clauses),
        "testimonies": {
            name: [testimony.to_json() for testimony in testimonies]
            for name, testimonies in testimonies_on(library, crux).items()
        },
    }


def testimonies_on(library: Library, crux: Crux) -> dict[str, list[Testimony]]:
    """For each reading on which a book speaks."""
    found = {
        name: library.evidence.of_reading({crux.origin, reading.origin}, crux.id, name)
        for name, reading in crux.readings.items()
    }
    return {name: testimonies for name, testimonies in found.items() if testimonies}


def every_rule(library: Library, *ids: str) -> dict[Rule, list[str]]:
    """Each rule, and where it runs: `ID`, or `ID CRUX=CHOICE` if only under another reading."""
    found: dict[Rule, list[str]] = {}
    for ruleset in map(library.ruleset, ids or library.ids()):
        for rule in ruleset.rules:
            found.setdefault(rule, []).append(ruleset.id)
        for (crux, choice), rival in ruleset.rivals.items():
            for rule in rival.rules:
                if ruleset.id not in found.get(rule, ()):
                    found.setdefault(rule, []).append(f"{ruleset.id} {crux}={choice}")
    return found


def show(id: str, *, corpus: Corpus = ()) -> ClauseEntry:
    """A clause, with the functions bound to it, the examples that prove it, and its cruxes.

    `layers` is what scholars have signed on it, or on those cruxes. It is `adrift` if its words
    have changed since its own translation and note were written.
    """
    from referee.api.examples import examples
    from referee.edition.alignment import labels
    from referee.edition.apparatus import notes, parallels
    from referee.edition.layers.gathering import Layers

    library = library_of(corpus)
    clause = library.edition.clause(id.lower())
    rules = {r: where for r, where in every_rule(library).items() if clause.id in r.binding.clauses}
    running = dict.fromkeys(place.partition(" ")[0] for where in rules.values() for place in where)
    proved = {clause.id, *(rule.clause for rule in rules)}
    cruxes = {c.id: c for id in running for c in library.plan(id).cruxes.values()}
    cruxes = {id: crux for id, crux in cruxes.items() if clause.id in crux.clauses}
    layers = Layers(library.edition)
    readings = [each for id in running for crux in cruxes for each in layers.readings(id, crux)]
    signed = [*layers.on(clause.id), *(s for s in readings if s.entry.clause != clause.id)]
    return {
        "id": clause.id,
        "source": clause.source,
        "kind": clause.kind,
        "status": clause.status,
        "text": clause.text,
        "translation": clause.translation,
        "citation": library.quoter(library.ids()[0])(clause.id)["citation"],
        "basis": clause.basis,
        "note": notes(library.edition).get(clause.id, ""),
        "support": library.evidence.support(clause),
        "testimonies": [testimony.to_json() for testimony in library.evidence.of(clause.id)],
        "functions": _functions(rules),
        "examples": [
            example.id
            for example in (examples(library, *running) if running else ())
            if any(proved & case.proves for case in example.cases)
        ],
        "cruxes": [_crux(library, crux) for crux in cruxes.values()],
        "label": labels(library.edition).get(clause.id),
        "adrift": layers.is_adrift(clause.id),
        "layers": [each.to_json() for each in signed],
        "parallels": [
            each._asdict() | {"clauses": list(each.clauses)}
            for each in parallels(library.edition)
            if clause.id in each.clauses
        ],
    }


def _functions(rules: dict[Rule, list[str]]) -> list[FunctionEntry]:
    """A function that several rulesets bind alike is given once."""
    from referee.api.code import pieces_of

    found: dict[tuple[str, str], FunctionEntry] = {}
    for rule, where in rules.items():
        name, parameters = rule.binding.function, dict(rule.binding.parameters)
        own, *rest = pieces_of(rule.function)
        helpers = [HelperEntry(name=piece.id, code=piece.text) for piece in rest]
        entry = FunctionEntry(
            function=name, parameters=parameters, rulesets=[], code=own.text, helpers=helpers
        )
        found.setdefault((name, repr(parameters)), entry)["rulesets"] += where
    return list(found.values())


def blank_prices(library: Library, id: str, language: str = "en") -> Iterator[str]:
    """The lines of a table of standing prices, to be filled in."""
    plan, writer = library.plan(id), Writer(library.grammar(id).vocabulary, language)
    yield f"# What the players may agree in {plan.id}. Fill in what you need, for --agreed FILE."
    for offered in map(library.tariff, plan.offers):
        yield f"# {offered.title} fills it in: add --from {offered.id} to this command."
    for key, term in plan.agreed.items():
        yield ""
        yield f"# {term.about}"
        if term.choices:
            yield f"# One of: {', '.join(map(writer.price, term.choices))}."
        if term.qualifiers:
            yield f"# The key may be followed by: {', '.join(map(writer.price, term.qualifiers))}."
        for price in key, *(f"{key} {extra}" for extra in term.extras):
            yield writer.header("agreed", f"{writer.price(price)} =")


def standing_prices(
    library: Library, id: str, tariff_id: str, language: str = "en"
) -> Iterator[str]:
    """The same, filled in from a tariff, and labelled with where its figures come from."""
    grammar, tariff = library.grammar(id), library.tariff(tariff_id)
    writer = Writer(grammar.vocabulary, language)
    label = f"{tariff.title}, as standing prices for {id}. Save it, and give it as --agreed FILE."
    if tariff.book:
        label += f" The figures are not the source's. They are from {tariff.book}, {tariff.place}."
    yield from (f"# {line}" for line in wrap(f"{label} {tariff.note}", 96))
    for row, cells in groupby(tariff.cells(), lambda cell: cell.row):
        yield f"\n# {' '.join(row.title.split())}"
        for price, figure in ((p, cell.figure) for cell in cells if row.price for p in cell.prices):
            try:
                [(key, _)] = agreements(f"{price} = {figure}", grammar)
                yield writer.header("agreed", f"{writer.price(key)} = {figure}")
            except (LookupError, Unreadable):
                yield f"# {id} has no use for: {price} = {figure}"
    priced = {row.price.partition(" ")[0] for row in tariff.rows}
    if lacking := [k for k, term in grammar.plan.agreed.items() if term.lost and k not in priced]:
        yield f"\n# The table has no row for: {', '.join(lacking)}."
