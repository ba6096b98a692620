"""The link between a clause and a function."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from referee.edition.tariffs import Cell

Table = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Binding:
    """One function bound to one clause, in the ruleset file `origin`.

    The state cannot run without one that is `essential`, so it stays when its clause is replaced.
    `cells` are those of a tariff that gave it its figures. One that a variant's clause has taken
    over `restates` the clause to which it was first bound.
    """

    clause: str
    function: str
    parameters: Table
    topic: str
    origin: str
    also: tuple[str, ...] = ()
    lifts: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()
    first: bool = False
    essential: bool = False
    cells: tuple[Cell, ...] = ()
    restates: str = ""

    @property
    def rule(self) -> str:
        """The id by which variants and readings know it, whoever has restated it since."""
        return self.restates or self.clause

    @property
    def clauses(self) -> tuple[str, ...]:
        return (self.clause, *self.also)

    @property
    def figures(self) -> dict[str, int]:
        """The numbers among its parameters. One in a table has a name such as `values.A`."""
        return dict(_figures(self.parameters))

    @cached_property
    def identity(self) -> tuple[str, ...]:
        """A reading's bindings are made anew each time that it is read, and this tells them."""
        return (
            self.origin,
            self.clause,
            self.rule,
            self.function,
            repr((self.parameters, self.lifts)),
        )


def changed(values: Table, name: str, value: object) -> dict[str, Any]:
    """Parameters, with another value for one of them, or for a part such as `values.A`."""
    key, _, rest = name.partition(".")
    return {**values, key: changed(values.get(key, {}), rest, value) if rest else value}


def _figures(values: Table) -> Iterator[tuple[str, int]]:
    for name, value in values.items():
        if type(value) is int:
            yield name, value
        elif isinstance(value, Mapping):
            yield from ((f"{name}.{key}", figure) for key, figure in _figures(value))
