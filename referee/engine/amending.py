"""What a ruleset's `clauses`, or a reading's, do to the bindings that it inherits."""

from collections.abc import Iterable
from dataclasses import replace
from fnmatch import fnmatchcase
from operator import attrgetter

from referee.edition.alignment import LABELS
from referee.edition.tables import checked
from referee.engine.binding import Binding, Table
from referee.errors import RefereeError
from referee.spelling import did_you_mean

_BINDING = {
    **dict.fromkeys(("function", "topic"), str),
    **dict.fromkeys(("also", "lifts", "replaces"), str | list),
    "with": dict,
    "first": bool,
    "essential": bool,
}
# The other things that may be said of a clause, each known by its first key.
_OTHERS: dict[str, Table] = {
    "restates": {"restates": str, "with": dict, "settles": dict, "replaces": str | list},
    "label": {"label": str},
}


def listed(table: Table, key: str) -> tuple[str, ...]:
    value = table.get(key, ())
    return (value,) if isinstance(value, str) else tuple(map(str, value))


def matches(id: str, patterns: Iterable[str]) -> bool:
    return any(
        id == pattern or ("*" in pattern and fnmatchcase(id, pattern)) for pattern in patterns
    )


def entries_of(clauses: Table) -> list[tuple[str, Table]]:
    """Each table of each clause, held to its shape."""
    entries = []
    for clause, entry in clauses.items():
        for table in entry if isinstance(entry, list) else [entry]:
            keys = table if isinstance(table, dict) else ()
            shape = next((_OTHERS[key] for key in keys if key in _OTHERS), _BINDING)
            if checked(table, shape, f"clause {clause}").get("label", LABELS[0]) not in LABELS:
                raise RefereeError(f"the label of {clause} must be {' or '.join(LABELS)}")
            entries.append((clause, table))
    return entries


def amend(
    bindings: tuple[Binding, ...], clauses: Table, drops: tuple[str, ...], origin: str
) -> tuple[Binding, ...]:
    """A new binding takes the place of what it replaces, or else comes last, unless `first`."""
    amended = [
        b for b in bindings if not (drops and (matches(b.clause, drops) or matches(b.rule, drops)))
    ]
    by_clause: dict[str, list[Table]] = {}
    for clause, table in entries_of(clauses):
        if _OTHERS.keys().isdisjoint(table):
            by_clause.setdefault(clause, []).append(table)
    for clause, tables in by_clause.items():
        if all("function" in table for table in tables):
            new = [_binding(clause, table, origin) for table in tables]
            amended = _put(amended, clause, new)
        else:
            amended = _reset(amended, clause, tables[0].get("with", {}), origin)
    return tuple(amended)


def _binding(clause: str, table: Table, origin: str) -> Binding:
    module = table["function"].partition(":")[0].rpartition(".")[2]
    return Binding(
        clause=clause,
        function=table["function"],
        parameters=table.get("with", {}),
        also=listed(table, "also"),
        lifts=listed(table, "lifts"),
        replaces=listed(table, "replaces"),
        first=table.get("first", False),
        topic=table.get("topic", module.replace("_", " ")),
        origin=origin,
        essential=table.get("essential", False),
    )


def _put(bindings: list[Binding], clause: str, new: list[Binding]) -> list[Binding]:
    replaced = {id for binding in new for id in binding.replaces}
    if replaced:
        # Two clauses may share the place of one, and a clause may run only as another's `also`.
        bound = [id for binding in bindings for id in (*binding.clauses, *binding.replaces)]
        for id in replaced.difference(bound):
            raise RefereeError(
                f"{clause} replaces '{id}', which is not bound{did_you_mean(id, bound)}"
            )
    replaced.add(clause)
    gone = {old for old in bindings if old.clause in replaced or old.restates in replaced}
    place = next((i for i, old in enumerate(bindings) if old in gone), len(bindings))
    rest = [old for old in bindings[place:] if old not in gone]
    return sorted(bindings[:place] + new + rest, key=attrgetter("first"), reverse=True)


def _reset(bindings: list[Binding], clause: str, values: Table, origin: str) -> list[Binding]:
    """Give other parameters to the functions already bound to a clause, each to those with it."""
    own = [binding for binding in bindings if clause in (binding.clause, binding.restates)]
    if not own or not values:
        raise RefereeError(f"clause {clause} needs a function")
    taking = [binding for binding in own if values.keys() & binding.parameters.keys()] or own[:1]
    known = {name for binding in taking for name in binding.parameters}

    def given(old: Binding) -> Binding:
        new = {k: v for k, v in values.items() if k in old.parameters or k not in known}
        return replace(old, parameters={**old.parameters, **new}, origin=origin, cells=())

    return [given(old) if old in taking else old for old in bindings]
