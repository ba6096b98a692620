"""What one clause may be aligned to: a parent, its rules, and functions."""

import inspect
from collections.abc import Iterator
from contextlib import suppress

from referee.annotate.aligning.figures import fields_of, fields_to_fill, proposed
from referee.annotate.aligning.likeness import MOST_FOUND, Likeness, holds, ranked
from referee.annotate.aligning.ruleset_file import RulesetFile, functions_of
from referee.annotate.aligning.survey import Json, in_words, shown
from referee.annotate.draft import Draft
from referee.api.library import Library
from referee.edition import Clause
from referee.engine.binding import Binding
from referee.errors import RefereeError


def rulesets(draft: Draft) -> dict[str, list[str]]:
    """The rulesets that may be a parent, each with the verbs of its events."""
    library, found = Library(draft.edition.folders[1:]), {}
    for id in library.ids():
        with suppress(RefereeError):
            found[id] = [event.spellings[0] for event in library.game(id).events]
    found.pop(draft.source, None)
    return found


def others(draft: Draft, words: str = "", parent: str = "", clause: str = "") -> list[Json]:
    """Clauses to link to or, given a `parent` ruleset, the rules and functions to align to.

    `words` are sought in their ids, texts and translations. Rules most like `clause` come first.
    """
    if parent:
        entries = _alignable(RulesetFile(draft, parent=parent), clause)
    else:
        entries = map(_entry, draft.edition.clauses().values())
    found = (e for e in entries if holds(words, e["id"], e["text"], e["about"]))
    return [entry for entry, _ in zip(found, range(MOST_FOUND), strict=False)]


def _entry(clause: Clause) -> Json:
    return {"id": clause.id, "text": clause.text, "about": clause.translation}


def _alignable(ruleset: RulesetFile, clause: str) -> Iterator[Json]:
    ids, library = list(ruleset.rules), ruleset.library
    if clause:
        likeness = Likeness(ruleset)
        ids = ranked(likeness.of_clause(clause), {id: likeness.of_rule(id) for id in ids})
    for id in ids:
        entry = _of_clause(ruleset, ruleset.words_of(id), functions_of(ruleset.rules[id]), clause)
        yield entry | {"id": id, "isRule": True}
    yield from _of_kindred_games(ruleset, clause)
    modules = {b.function.partition(":")[0] for b in ruleset.parent.bindings}
    folder = ruleset.draft.store.folder / "functions"
    own = [
        ".".join(p.relative_to(folder).with_suffix("").parts) for p in sorted(folder.rglob("*.py"))
    ]
    for module in dict.fromkeys([*own, *sorted(modules)]):
        with suppress(RefereeError):  # A fault in one's own file is told when it is bound.
            yield from _functions(library, module)


def _of_kindred_games(ruleset: RulesetFile, clause: str) -> Iterator[Json]:
    """The rules of the other variants that are played with the parent's state."""
    library, seen = ruleset.library, set(ruleset.rules)
    for plan in (library.plan(id) for id in library.ids() if library.is_built_in(id)):
        bindings = functions_of(plan.read_as({})) if plan.game == ruleset.parent.game else []
        for id in dict.fromkeys(b.clause for b in bindings if b.clause not in seen):
            seen.add(id)
            words = ruleset.draft.edition.clause(id, plan.cites)
            yield _of_clause(ruleset, words, [b for b in bindings if b.clause == id], clause)


def _of_clause(ruleset: RulesetFile, words: Clause, bindings: list[Binding], clause: str) -> Json:
    draft, fields = ruleset.draft, fields_of(bindings, ruleset.library.lookup).values()
    values = (f"{k} = {v!r}" for b in bindings for k, v in b.parameters.items())
    return _entry(words) | {
        "values": ", ".join(dict.fromkeys(values)),
        "fields": [*map(shown, fields)],
        "figures": proposed(fields, words, draft.words(clause), draft.language) if clause else {},
    }


def _functions(library: Library, module: str) -> Iterator[Json]:
    for name, function in vars(library.module(module)).items():
        if hasattr(function, "role") and function.__module__.endswith(module):
            fields = fields_to_fill(function).values()
            yield {
                "id": f"{module}:{name}",
                "text": in_words(name),
                "about": inspect.getdoc(function) or "",
                "values": ", ".join(f"{field.name} = " for field in fields),
                "fields": [shown(f) | ({} if f.optional else {"value": ""}) for f in fields],
                "figures": {},
            }
