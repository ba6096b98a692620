"""A parent's rules in their groups, each with its answer, and how far the work has got."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.annotate.aligning.figures import Field, as_text, fields_of
from referee.annotate.aligning.ruleset_file import RulesetFile, functions_of
from referee.annotate.draft import Draft
from referee.annotate.markup import is_suggested
from referee.edition import alignment
from referee.edition.clause import NORMATIVE
from referee.engine.amending import matches
from referee.engine.binding import Binding
from referee.engine.plan import Crux
from referee.engine.restating import flattened

Json = dict[str, Any]
SHARED = "any game"


class Answer(NamedTuple):
    """Beside the four answers, a rule may be `replaced` by a function, or priced by a `table`."""

    says: str
    clauses: tuple[str, ...] = ()
    figures: dict[str, str] = {}  # noqa: RUF012
    readings: dict[str, str] = {}  # noqa: RUF012


def group_of(bound: Sequence[Binding]) -> str:
    return SHARED if "/" in bound[0].origin else bound[0].topic


def answers_to(ruleset: RulesetFile) -> dict[str, Answer]:
    """By rule. They are read from the file, so one that was written by hand counts too."""
    data, drops = ruleset.data, alignment.ids(ruleset.data.get("drops"))
    found = {id: Answer(says) for id, says in data.get("lacking", {}).items()}
    found |= {id: Answer("absent") for id in ruleset.rules if matches(id, drops)}
    rows = [row for id in alignment.ids(data.get("tariffs")) for row in ruleset.tariff(id).rows]
    for id, bound in ruleset.rules.items():
        prices = {cell.row.price for binding in bound for cell in binding.cells} - {""}
        if own := [row.clause for row in rows if row.price in prices or row.like == id]:
            found[id] = found[id] if found.get(id) == Answer("absent") else Answer("table", (*own,))
    restating: dict[str, list[tuple[str, Json]]] = {}
    for clause, entries in ruleset.entries().items():
        for entry in entries:
            for id in alignment.ids(entry.get("replaces")):
                found[id] = Answer("replaced", (clause,))
            for crux, choice in entry.get("settles", {}).items():
                dropped = ruleset.parent.cruxes[crux].readings[choice].drops
                found |= {id: Answer("absent", (clause,)) for id in dropped}
            restating.setdefault(entry.get("restates", ""), []).append((clause, entry))
    found |= {id: _restated(ruleset, id, restating[id]) for id in ruleset.rules if id in restating}
    return {id: each for id, each in found.items() if id in ruleset.rules}


def _restated(ruleset: RulesetFile, rule: str, entries: list[tuple[str, Json]]) -> Answer:
    values = dict(pair for _, entry in entries for pair in flattened(entry.get("with", {})))
    figures = {
        name: as_text(values[field.keys[0]])
        for name, field in rule_fields(ruleset, rule).items()
        if values.get(field.keys[0], field.value) != field.value
    }
    readings = {id: it for _, entry in entries for id, it in entry.get("settles", {}).items()}
    clauses = tuple(clause for clause, _ in entries)
    return Answer("figures" if figures else "same", clauses, figures, readings)


def rule_fields(ruleset: RulesetFile, rule: str) -> dict[str, Field]:
    return fields_of(functions_of(ruleset.rules[rule]), ruleset.library.lookup)


def survey(draft: Draft, parent: str = "", rules: str = "") -> Json:
    """Every rule of the parent, group by group, and the clauses that are still to be read."""
    ruleset = RulesetFile(draft, rules, parent)
    answers = answers_to(ruleset)
    groups: dict[str, list[Json]] = {}
    for id, bound in sorted(ruleset.rules.items(), key=lambda rule: _place(ruleset, rule[1])):
        answer = answers[id]._asdict() if id in answers else None
        groups.setdefault(group_of(bound), []).append(_rule(ruleset, id) | {"answer": answer})
    return {
        "parent": ruleset.parent.id,
        "title": ruleset.parent.title,
        "groups": [{"name": name, "rules": members} for name, members in groups.items()],
        "left": clauses_left(ruleset),
    }


def _place(ruleset: RulesetFile, bound: Sequence[Binding]) -> tuple[bool, bool]:
    """What all games share comes last, and a rule that must be heard first has no claim to lead."""
    return group_of(bound) == SHARED, bound[0].first


def _rule(ruleset: RulesetFile, id: str) -> Json:
    bound, clause = ruleset.rules[id], ruleset.words_of(id)
    beside = (ruleset.draft.edition.clause(each, ruleset.parent.cites) for each in bound[0].also)
    cruxes = (crux for crux in ruleset.parent.cruxes.values() if _hangs_on(id, crux))
    return {
        "id": id,
        "text": clause.text,
        "language": clause.language,
        "english": clause.translation or clause.text,
        "also": [each.translation or each.text for each in beside],
        "citation": clause.citation,
        "status": clause.status,
        "does": [*dict.fromkeys(in_words(each.function) for each in functions_of(bound))],
        "prices": [f"{c.column.title} {c.figure}" for b in bound for c in b.cells if c.row.price],
        "fields": [shown(field) for field in rule_fields(ruleset, id).values()],
        "cruxes": [
            {
                "id": crux.id,
                "question": crux.question,
                "default": crux.default,
                "readings": {name: reading.summary for name, reading in crux.readings.items()},
            }
            for crux in cruxes
        ],
    }


def _hangs_on(rule: str, crux: Crux) -> bool:
    return any(rule in (*crux.clauses, *r.clauses, *r.drops) for r in crux.readings.values())


def in_words(function: str) -> str:
    return function.rpartition(":")[2].replace("_", " ")


def shown(field: Field) -> Json:
    return {
        "name": field.name,
        "label": field.name.replace("_", " ").replace(".", ": "),
        "about": "; ".join(map(in_words, field.functions)),
        "value": as_text(field.value),
        "choices": field.choices,
        "optional": field.optional,
    }


def clauses_left(ruleset: RulesetFile) -> list[str]:
    """Those that neither run nor have a label, and are not known to be no rule."""
    plan = ruleset.plan()
    answered = {*ruleset.entries(), *(id for binding in plan.bindings for id in binding.clauses)}
    return [
        id
        for id, clause in ruleset.draft.clauses().items()
        if id not in answered and (is_suggested(clause) or clause.get("ana", "")[1:] in NORMATIVE)
    ]
