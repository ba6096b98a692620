"""The figures of a rule as labelled fields, and what a clause's words propose for them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import Parameter, signature
from typing import Any, NamedTuple

from referee.edition import Clause
from referee.edition.numerals import numerals
from referee.engine.binding import Binding
from referee.engine.restating import flattened
from referee.errors import RefereeError
from referee.spelling import did_you_mean, fold
from referee.table.cards import CARDS, SUITS

YES_OR_NO = {"yes": True, "no": False}
# About four times as much, or as little.
FARTHEST = 0.6


class Field(NamedTuple):
    """`keys` are what a restatement calls it. An `optional` one is at its function's default."""

    name: str
    value: Any
    keys: tuple[str, ...]
    functions: tuple[str, ...]
    optional: bool

    @property
    def choices(self) -> list[str]:
        lists = ([*YES_OR_NO], [*map(str, SUITS)], [*CARDS])
        return next((each for each in lists if as_text(self.value) in each), [])

    def read(self, given: Any) -> Any:
        """What someone typed, as a value of the kind that this field holds."""
        if not isinstance(given, str) or isinstance(self.value, str):
            return " ".join(given.split()) if isinstance(given, str) else given
        if isinstance(self.value, list):
            parts = re.split("," if isinstance(self.value[0], str) else r"[,\s]+", given.strip())
            return [self._replace(value=self.value[0]).read(part) for part in parts]
        if isinstance(self.value, bool) and given in YES_OR_NO:
            return YES_OR_NO[given]
        if type(self.value) is int and re.fullmatch(r"-?\d{1,9}", given.strip()):
            return int(given)
        wanted = "yes or no" if isinstance(self.value, bool) else "a whole number"
        raise RefereeError(f"'{self.name}' cannot take '{given}': give {wanted}")


def as_text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def fields_of(bindings: Sequence[Binding], lookup: Callable[[str], Any]) -> dict[str, Field]:
    """Functions that have the same value under one name share a field."""
    takers: dict[tuple[str, bool], list[tuple[str, Any]]] = {}
    for binding in bindings:
        function = binding.function.partition(":")[2]
        for name, value in flattened(binding.parameters):
            takers.setdefault((name, False), []).append((function, value))
        for name, value in (lookup(binding.function).__kwdefaults__ or {}).items():
            if name not in binding.parameters and isinstance(value, int | tuple):
                takers.setdefault((name, True), []).append((function, "" if value == () else value))
    fields = {}
    for (name, optional), taking in takers.items():
        is_shared = _agree(taking) and not (optional and (name, False) in takers)
        groups = {name: taking} if is_shared else {
            f"{function}.{name}": [each for each in taking if each[0] == function]
            for function, _ in taking
        }  # fmt: skip
        for called, group in groups.items():
            functions = tuple(dict.fromkeys(function for function, _ in group))
            keys = tuple(f"{each}.{name}" for each in functions) if optional else (called,)
            if _agree(group):
                fields[called] = Field(called, group[0][1], keys, functions, optional)
    return fields


def _agree(taking: Iterable[tuple[str, Any]]) -> bool:
    return len({repr(value) for _, value in taking}) == 1


def fields_to_fill(function: Callable[..., Any]) -> dict[str, Field]:
    """Those of a function that is not yet bound. One with no default has a blank of its kind."""
    fields = {}
    for name, each in signature(function).parameters.items():
        if each.kind is Parameter.KEYWORD_ONLY:
            optional = each.default is not Parameter.empty
            blank = each.annotation() if each.annotation in (int, bool) else ""
            value = each.default if optional and isinstance(each.default, int) else blank
            fields[name] = Field(name, value, (name,), (function.__name__,), optional)
    return fields


def read_fields(fields: Mapping[str, Field], given: Mapping[str, Any], of: str) -> dict[str, Any]:
    """A bare name stands for each field that has it."""
    values: dict[str, Any] = {}
    for name, value in flattened(given):
        named = [name] if name in fields else [f for f in fields if f.endswith(f".{name}")]
        if not named:
            hint = did_you_mean(name, fields) or f"; it has {', '.join(fields) or 'no figure'}"
            raise RefereeError(f"{of} takes no '{name}'{hint}")
        values |= {each: fields[each].read(value) for each in named}
    return values


def proposed(fields: Iterable[Field], rule: Clause, words: str, language: str) -> dict[str, str]:
    """For each figure that the words do not repeat, the likeliest of those that they give.

    That is one which is followed by the same word as in the rule, or else is of much the same size.
    A number that the rule's own words have too is there for some other purpose.
    """
    numbers = [field for field in fields if type(field.value) is int and not field.optional]
    said = _with_units(words, language)
    units = [*_with_units(rule.text, rule.language), *_with_units(rule.translation, "en")]
    wanting = [field for field in numbers if field.value not in dict(said)]
    spare = [each for each in said if each[0] not in [*dict(units), *(f.value for f in numbers)]]

    def remoteness(field: Field, number: int, unit: str) -> tuple[bool, float]:
        theirs = {fold(field.name)[:4], *(word for value, word in units if value == field.value)}
        return unit not in theirs, abs(number - field.value) / (number + abs(field.value) + 1)

    found = {}
    while wanting and spare:
        pairs = ((field, each) for field in wanting for each in spare)
        field, best = min(pairs, key=lambda pair: remoteness(pair[0], *pair[1]))
        has_another_unit, distance = remoteness(field, *best)
        # A lone "one" or "un" is more often an article than a figure.
        if not has_another_unit or (best[0] != 1 and distance < FARTHEST):
            for twin in [each for each in wanting if each.value == field.value]:
                found[twin.name] = str(best[0])
                wanting.remove(twin)
        spare.remove(best)
    return found


def _with_units(text: str, language: str) -> list[tuple[int, str]]:
    """Each number, with the beginning of the word after it."""
    return [(n.value, fold(text[n.end :][:5].strip())[:4]) for n in numerals(text, language)]
