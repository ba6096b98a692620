"""A variant's clause that says a rule of its parent again, with the same figures or others."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from referee.engine.amending import listed
from referee.engine.binding import Binding, Table, changed
from referee.engine.tariffs import FUNCTION
from referee.errors import RefereeError
from referee.spelling import did_you_mean


class Restatement(NamedTuple):
    """The rule keeps its functions, its place and its cruxes, and is cited as these `clauses`.

    A value such as `fiches` is for each function that has one. `by_threes.fiches` is for the
    function `by_threes` alone.
    """

    rule: str
    clauses: tuple[str, ...]
    values: Table
    replaces: tuple[str, ...]
    origin: str

    def values_for(self, binding: Binding) -> Iterator[tuple[str, str, Any]]:
        """Each value's name here, its name among the binding's parameters, and the value."""
        for name, value in self.values.items():
            first, _, rest = name.partition(".")
            if first in binding.parameters:
                yield name, name, value
            elif rest and binding.function.endswith(f":{first}"):
                yield name, rest, value

    def check(self, bindings: Sequence[Binding]) -> None:
        """That there is such a rule, and a function to take each value."""
        where = f"{self.clauses[0]} restates '{self.rule}'"
        if not bindings:
            raise RefereeError(f"{where}, which is not bound, or does not run under this ruleset")
        taken = {name for binding in bindings for name, _, _ in self.values_for(binding)}
        names = [name for binding in bindings for name in binding.parameters]
        for name in self.values.keys() - taken:
            raise RefereeError(f"{where}, which takes no '{name}'{did_you_mean(name, names)}")


def restatements_in(entries: Iterable[tuple[str, Table]], origin: str) -> tuple[Restatement, ...]:
    """Of several clauses that say one rule, the first is the one that reports quote."""
    found: dict[str, Restatement] = {}
    for clause, table in entries:
        if rule := table.get("restates"):
            old = found.get(rule, Restatement(rule, (), {}, (), origin))
            values = dict(old.values)
            for name, value in flattened(table.get("with", {})):
                if values.setdefault(name, value) != value:
                    raise RefereeError(f"{clause} and {old.clauses[0]} give {rule} two '{name}'")
            replaces = (*old.replaces, *listed(table, "replaces"))
            found[rule] = Restatement(rule, (*old.clauses, clause), values, replaces, origin)
    return tuple(found.values())


def flattened(values: Table) -> Iterator[tuple[str, Any]]:
    """A value in a table has a name such as `values.A`."""
    for name, value in values.items():
        if isinstance(value, dict):
            yield from ((f"{name}.{key}", part) for key, part in flattened(value))
        else:
            yield name, value


def restate(binding: Binding, restatements: Iterable[Restatement]) -> Binding:
    """A tariff's price stays with its row: only another table gives other prices."""
    for said in restatements:
        if said.rule == binding.rule and binding.function != FUNCTION:
            parameters = binding.parameters
            for _, name, value in said.values_for(binding):
                parameters = changed(parameters, name, value)
            earlier = dict.fromkeys((*binding.clauses, *binding.replaces, *said.replaces))
            binding = replace(
                binding,
                clause=said.clauses[0],
                also=said.clauses[1:],
                parameters=parameters,
                replaces=tuple(id for id in earlier if id not in said.clauses),
                origin=said.origin,
                cells=(),
                restates=said.rule,
            )
    return binding
