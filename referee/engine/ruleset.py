"""A ruleset ready to run: its functions found, and sorted by the occasion that calls them."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple, get_args, get_origin

from referee.engine.events import Event
from referee.engine.plan import Binding, Plan
from referee.engine.roles import Occasion, Role
from referee.errors import RefereeError
from referee.spelling import did_you_mean
from referee.table.cards import CARDS, Card, Suit

if TYPE_CHECKING:
    from referee.engine.deal import Deal

Choice = tuple[str, str]  # a crux, and one of its readings


class Rule:
    """A binding, with its function found and its parameters given."""

    __slots__ = ("binding", "call", "clause", "function", "role", "routine")

    def __init__(self, binding: Binding, function: Callable[..., Any]) -> None:
        if not isinstance(getattr(function, "role", None), Role):
            raise RefereeError(f"{binding.function} lacks @judges, @permits, @defines or @pays")
        self.binding = binding
        self.clause = binding.clause
        self.function = function
        self.role: Role = vars(function)["role"]
        self.routine: bool = getattr(self.role.occasions[0], "routine", False)
        values = _parameters(binding, function)
        self.call: Callable[..., Any] = partial(function, **values) if values else function


def _parameters(binding: Binding, function: Callable[..., Any]) -> dict[str, Any]:
    code = function.__code__
    names = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
    where = f"{binding.function}, bound to {binding.clause},"
    for name in set(names).difference(binding.parameters, function.__kwdefaults__ or ()):
        raise RefereeError(f"{where} needs with = {{ {name} = ... }}")
    values = {}
    for name, value in binding.parameters.items():
        if name not in names:
            raise RefereeError(f"{where} takes no '{name}'{did_you_mean(name, names)}")
        try:
            values[name] = _convert(value, function.__annotations__.get(name))
        except (KeyError, TypeError, ValueError, AttributeError):
            raise RefereeError(f"{where} cannot take {name} = {value!r}") from None
    return values


def _convert(value: Any, kind: Any) -> Any:
    """A value from TOML, as the type that the function declares."""
    if get_origin(kind) is tuple:
        items = value.split() if isinstance(value, str) else value
        return tuple(_convert(item, get_args(kind)[0]) for item in items)
    if get_origin(kind) in (dict, Mapping):
        key_kind, item_kind = get_args(kind)
        return {
            _convert(int(key) if key_kind is int else key, key_kind): _convert(item, item_kind)
            for key, item in value.items()
        }
    if kind is Card:
        return CARDS[value]
    if kind in (Suit, Fraction):
        return kind(value)
    if kind in (int, str, bool) and type(value) is not kind:
        raise TypeError(value)
    return value


Rules = tuple[Rule, ...]


class Hook(NamedTuple):
    """The rules that an occasion calls, and those it would call under each other reading."""

    rules: Rules
    rivals: tuple[tuple[Choice, Rules], ...]


class Verb(NamedTuple):
    """All that the referee does with one class of event."""

    judges: tuple[Callable[..., Any], ...]
    hook: Hook
    apply: Callable[..., None] | None
    unfold: Callable[..., Iterable[Event]] | None


class Ruleset:
    """`others` makes the ruleset that differs from this one in one reading."""

    def __init__(
        self,
        plan: Plan,
        game: "type[Deal]",
        rules: Iterable[Rule],
        readings: Mapping[str, str],
        others: "Callable[[Choice], Ruleset] | None" = None,
    ) -> None:
        self.id = plan.id
        self.plan = plan
        self.game = game
        self.rules = tuple(rules)
        self.readings = {id: readings.get(id, crux.default) for id, crux in plan.cruxes.items()}
        self.rivals: dict[Choice, Ruleset] = {
            (id, choice): others((id, choice))
            for id, crux in plan.cruxes.items()
            for choice in crux.readings
            if others and choice != self.readings[id]
        }
        # Answers to fixed questions, each with the rules cited and the readings that differ.
        self.answers: dict[tuple[Any, ...], tuple[Any, list[Rule], set[Choice]]] = {}

    def with_rules(self, rules: Iterable[Rule]) -> "Ruleset":
        """The same game under other rules, with no other readings in view."""
        return Ruleset(self.plan, self.game, rules, self.readings)

    @cached_property
    def called_by(self) -> dict[Occasion, Rules]:
        called: dict[Occasion, Rules] = {}
        for rule in self.rules:
            for occasion in rule.role.occasions:
                called[occasion] = (*called.get(occasion, ()), rule)
        return called

    def _rules_for(self, occasion: Occasion) -> Rules:
        if not isinstance(occasion, type):
            return self.called_by.get(occasion, ())
        called = {rule for kind in occasion.__mro__ for rule in self.called_by.get(kind, ())}
        return tuple(filter(called.__contains__, self.rules))

    def _hook(self, occasion: Occasion) -> Hook:
        rules = self._rules_for(occasion)
        rivals = ((choice, rival._rules_for(occasion)) for choice, rival in self.rivals.items())
        return Hook(rules, tuple(rival for rival in rivals if rival[1] != rules))

    def _verb(self, event: type[Event]) -> Verb:
        hook = self.hooks[event]
        names = [re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower() for kind in event.__mro__]
        apply, unfold = (
            next(filter(None, (getattr(self.game, prefix + name, None) for name in names)), None)
            for prefix in ("on_", "unfold_")
        )
        judges = tuple(rule.call for rule in hook.rules if rule.role.name == "judges")
        return Verb(judges, hook, apply, unfold)

    @cached_property
    def hooks(self) -> Mapping[Occasion, Hook]:
        return _OnDemand(self._hook)

    @cached_property
    def verbs(self) -> Mapping[type[Event], Verb]:
        return _OnDemand(self._verb)


class _OnDemand(dict[Any, Any]):
    def __init__(self, make: Callable[[Any], Any]) -> None:
        self.make = make

    def __missing__(self, key: Any) -> Any:
        return self.setdefault(key, self.make(key))
