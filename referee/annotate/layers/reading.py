"""Adding a reading to a crux."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

from referee.annotate.draft import Draft, clean
from referee.annotate.layers import signing
from referee.annotate.store import Store
from referee.api.library import Library
from referee.api.signed_readings import with_reading
from referee.edition.layers.entries import Entry
from referee.engine.plan import Crux
from referee.engine.rule import Rule
from referee.errors import RefereeError
from referee.spelling import did_you_mean


def library_for(store: Store) -> Library:
    """A folder that is new has nothing to add to the built-in rulesets."""
    return Library([store.folder] if store.path("annotations").is_dir() else [])


def crux_of(library: Library, ruleset: str, crux: str) -> Crux:
    cruxes = library.plan(library.find(ruleset)).cruxes
    if crux not in cruxes:
        hint = did_you_mean(crux, cruxes) or f"; 'referee rules {ruleset}' lists them"
        raise RefereeError(f"{ruleset} has no crux '{crux}'{hint}")
    if not cruxes[crux].clauses:
        raise RefereeError(f"the crux {crux} names no clause")
    return cruxes[crux]


def add_reading(
    draft: Draft,
    clause: str,
    ruleset: str,
    crux: str,
    name: str,
    text: str,
    like: str = "",
    figures: list[str] | None = None,
) -> None:
    """Answer a crux that is on this clause. It runs if it is `like` a reading, or has `figures`.

    A figure is written `CLAUSE:NAME=VALUE`, or without the clause if only one has that name.
    """
    library, name = library_for(draft.store), clean(name)
    posed, plan = crux_of(library, ruleset, crux), library.plan(library.find(ruleset))
    if clause not in posed.clauses:
        raise RefereeError(f"the crux {crux} is on {', '.join(posed.clauses)}")
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
        raise RefereeError(f"'{name}' is no name for a reading: use a to z, digits and hyphens")
    namesakes = [e for e in signing.entries(draft) if (e.crux, e.name) == (crux, name)]
    if name in posed.readings or not all(signing.is_own(draft, e) for e in namesakes):
        raise RefereeError(f"{crux} has a reading called '{name}' already: give another name")
    entry = Entry("reading", signing.whole(draft, clause), text, author=draft.who)
    entry = entry._replace(ruleset=plan.id, crux=crux, name=name)
    if like or figures:
        like = like or posed.default
        if like not in posed.readings:
            raise RefereeError(f"the readings of {crux} are {', '.join(posed.readings)}")
        known = figures_of(library, plan.id, posed, like)
        entry = entry._replace(like=like, figures=_figures(figures or (), known))
        # A fault in it is better met now than in someone's game.
        for binding in with_reading(plan, entry).read_as({crux: name}):
            Rule(binding, library.lookup(binding.function))
    if namesakes:
        signing.replace(draft, entry._replace(id=namesakes[0].id))
    else:
        signing.add(draft, entry)


def figures_of(library: Library, ruleset: str, crux: Crux, like: str) -> dict[str, Any]:
    """What can be changed, as `CLAUSE:NAME`: the figures of the clauses that the crux concerns."""
    clauses = {*crux.clauses, *(id for each in crux.readings.values() for id in each.clauses)}
    return {
        f"{binding.rule}:{name}": value
        for binding in library.plan(ruleset).read_as({crux.id: like})
        if {binding.clause, binding.rule} & clauses
        for name, value in binding.parameters.items()
        if isinstance(value, int | str)
    }


def _figures(given: Iterable[str], known: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    figures: dict[str, dict[str, Any]] = {}
    for each in given:
        name, _, words = (part.strip() for part in clean(each).partition("="))
        meant = [key for key in known if name in (key, key.partition(":")[2])]
        if len(meant) != 1 or not words:
            have = ", ".join(f"{key}={value}" for key, value in known.items()) or "none"
            raise RefereeError(f"'{each}' sets no one figure of this reading, which has: {have}")
        clause, _, name = meant[0].partition(":")
        figures.setdefault(clause, {})[name] = _value(words, known[meant[0]])
    return figures


def _value(words: str, old: object) -> object:
    if isinstance(old, str):
        return words.strip("\"'")
    try:
        return tomllib.loads(f"value = {words.lower()}")["value"]
    except tomllib.TOMLDecodeError:
        return words
