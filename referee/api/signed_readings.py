"""A reading that a scholar has signed. It is no part of a ruleset until it is asked for by name."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from referee.edition import Edition
from referee.edition.layers.entries import Entry, stored
from referee.engine.plan import Plan
from referee.errors import RefereeError
from referee.messages import Message
from referee.spelling import did_you_mean


def with_signed(
    plan: Plan, crux: str, name: str, edition: Edition, plan_of: Callable[[str], Plan]
) -> Plan:
    """The plan with this reading, if a layer adds it to the ruleset or to an ancestor."""
    line = {each.id for each in _line(plan, plan_of)}
    found = {
        path.resolve(): entry
        for path, entry in stored(edition)
        if (entry.crux, entry.name) == (crux, name) and entry.ruleset in line
    }
    if len(found) > 1:
        files = " and ".join(map(str, found))
        raise RefereeError(f"{crux}={name} is in {files}: give only one of these folders")
    return with_reading(plan, *found.values()) if found else plan


def with_reading(plan: Plan, entry: Entry) -> Plan:
    """The reading binds what the one that it is `like` binds, with other figures."""
    crux, name = plan.cruxes[entry.crux], f"{entry.crux}={entry.name}"
    if not entry.like:
        message = Message(
            "the reading {reading}, signed by {author}, is in words alone and does not run",
            reading=name,
            author=entry.author,
        )
        raise RefereeError(message)
    if entry.like not in crux.readings:
        known = ", ".join(crux.readings)
        raise RefereeError(f"{name} cannot be like '{entry.like}'; the readings are {known}")
    like = crux.readings[entry.like]
    bindings, clauses = plan.read_as({crux.id: entry.like}), dict(like.clauses)
    for clause, figures in entry.figures.items():
        own = [binding for binding in bindings if binding.rule == clause]
        values = {key: value for binding in own for key, value in binding.parameters.items()}
        for key, value in figures.items():
            if key not in values:
                raise RefereeError(f"{clause} has no figure '{key}'{did_you_mean(key, values)}")
            if type(value) is not type(values[key]):
                raise RefereeError(
                    f"'{key}' of {clause} cannot be {value!r}: it is {values[key]!r}"
                )
        clauses[clause] = _with(clauses.get(clause, {}), figures)
    reading = like._replace(summary=f"{entry.text} ({entry.author})", clauses=clauses)
    crux = crux._replace(readings={**crux.readings, entry.name: reading})
    return replace(plan, cruxes={**plan.cruxes, crux.id: crux})


def _with(bound: Any, figures: Mapping[str, object]) -> object:
    """A clause's entry in a reading, where a function takes only the figures that it had."""
    tables = bound if isinstance(bound, list) else [bound]
    changed = []
    for table in tables:
        had = table.get("with", {})
        new = {k: v for k, v in figures.items() if k in had or "function" not in table}
        changed.append(table | {"with": had | new})
    return changed


def _line(plan: Plan, plan_of: Callable[[str], Plan]) -> Iterator[Plan]:
    yield plan
    if plan.parent:
        yield from _line(plan_of(plan.parent), plan_of)
