"""How much of a user's own source plays no part in the ruleset that is made from it."""

from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from referee.api.library import Library
from referee.edition import KINDS
from referee.edition.folders import is_built_in
from referee.engine.plan import Plan
from referee.errors import RefereeError


class LeftOut(NamedTuple):
    """An `unread` clause has no kind, or only a suggested one. An `idle` rule has no function.

    Neither counts a clause that has a label. An example is not left out at all.
    """

    source: str
    unread: int
    idle: int
    clauses: int
    unmodelled: int = 0


_known: WeakKeyDictionary[Library, dict[str, list[LeftOut]]] = WeakKeyDictionary()


def left_out(library: Library, id: str) -> list[LeftOut]:
    known = _known.setdefault(library, {})
    if id not in known:
        known[id] = [] if library.is_built_in(id) else _left_out(library, id)
    return known[id]


def _left_out(library: Library, id: str) -> list[LeftOut]:
    """The audit holds the built-in sources to having nothing left out."""
    found, edition = [], library.edition
    built_in = {name for name, path in edition.source_files.items() if is_built_in(path)}
    for source in (edition.source(n) for n in library.plan(id).sources if n not in built_in):
        bound = _bound(library.plan(id))
        if any(c.normative and c.id not in bound for c in source.clauses.values()):
            bound |= _bound_by_others(library, source.id)
        labels = {c: label for c, label in library.plan(id).labels.items() if c in source.clauses}
        unmodelled = [*labels.values()].count("not-modelled")
        rest = [c for c in source.clauses.values() if c.id not in bound and c.id not in labels]
        unread = sum(clause.suggested or clause.kind not in KINDS for clause in rest)
        idle = sum(clause.normative for clause in rest)
        if unread or idle or unmodelled:
            found.append(LeftOut(source.id, unread, idle, len(source.clauses), unmodelled))
    return found


def _bound_by_others(library: Library, source: str) -> set[str]:
    """One source may hold several games."""
    bound = set()
    for id in library.files:
        with suppress(RefereeError):  # A fault in another ruleset is for its own users to hear of.
            if source in library.plan(id).sources:
                bound |= _bound(library.plan(id))
    return bound


def _bound(plan: Plan) -> set[str]:
    choices = [{crux.id: name} for crux in plan.cruxes.values() for name in crux.readings]
    return {id for chosen in [{}, *choices] for b in plan.read_as(chosen) for id in b.clauses}
