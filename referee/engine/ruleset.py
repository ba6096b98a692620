"""A ruleset ready to run: its functions found, and sorted by the occasion that calls them."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from types import FunctionType
from typing import TYPE_CHECKING, Any, NamedTuple, get_args, get_origin

from referee.engine.events import Event
from referee.engine.plan import Binding, Plan
from referee.engine.roles import Occasion, Question, Role, defines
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
        # A copy with the parameters as its defaults is called faster than a partial.
        call = FunctionType(
            function.__code__,
            function.__globals__,
            None,
            function.__defaults__,
            function.__closure__,
        )
        call.__kwdefaults__ = (function.__kwdefaults__ or {}) | _parameters(binding, function)
        self.call: Callable[..., Any] = call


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


class Change(NamedTuple):
    """How another reading changes the rules that an occasion calls."""

    dropped: Rules
    added: Rules


class Hook(NamedTuple):
    rules: Rules
    rivals: dict[Choice, Change]


class Link(NamedTuple):
    """A rule that may answer a question. If it does, each of `rivals` might answer otherwise:
    a reading, the rules that it would try first, and whether it would then come to this one."""

    rule: Rule
    call: Callable[..., Any]
    rivals: tuple[tuple[Choice, Rules, bool], ...]


class Answer(NamedTuple):
    value: Any
    cited: list[Rule]
    doubts: set[Choice]


class Verb(NamedTuple):
    """All that the referee does with one class of event."""

    judges: tuple[Callable[..., Any], ...]
    # Whether another reading has other judges for it.
    disputed: bool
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
        self.answers: dict[Any, Answer] = {}
        self.hooks: Mapping[Occasion, Hook] = _OnDemand(self._hook)
        self.chains: Mapping[Occasion, tuple[Link, ...]] = _OnDemand(self._chain)
        self.verbs: Mapping[type[Event], Verb] = _OnDemand(self._verb)

    def with_rules(self, rules: Iterable[Rule]) -> "Ruleset":
        """The same game under other rules, with no other readings in view."""
        return Ruleset(self.plan, self.game, rules, self.readings)

    @cached_property
    def alone(self) -> "Ruleset":
        return self.with_rules(self.rules) if self.rivals else self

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
        ours, changes = self._rules_for(occasion), {}
        for choice, rival in self.rivals.items():
            if (theirs := rival._rules_for(occasion)) != ours:
                dropped = tuple(rule for rule in ours if rule not in theirs)
                changes[choice] = Change(dropped, tuple(r for r in theirs if r not in ours))
        return Hook(ours, changes)

    def _chain(self, question: Occasion) -> tuple[Link, ...]:
        """The rules in the order in which they are asked, ending in one that never answers."""
        ours, links = (*reversed(self._rules_for(question)), _SILENCE), []
        for place, rule in enumerate(ours):
            rivals = []
            for choice in self.hooks[question].rivals:
                theirs = (*reversed(self.rivals[choice]._rules_for(question)), _SILENCE)
                before = theirs[: theirs.index(rule)] if rule in theirs else theirs
                others = tuple(other for other in before if other not in ours[:place])
                if others or rule not in theirs:
                    rivals.append((choice, others, rule in theirs))
            links.append(Link(rule, rule.call, tuple(rivals)))
        return tuple(links)

    def _verb(self, event: type[Event]) -> Verb:
        hook = self.hooks[event]
        names = [re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower() for kind in event.__mro__]
        apply, unfold = (
            next(filter(None, (getattr(self.game, prefix + name, None) for name in names)), None)
            for prefix in ("on_", "unfold_")
        )
        judges = tuple(rule.call for rule in hook.rules if rule.role.name == "judges")
        changed = (
            rule for change in hook.rivals.values() for rule in change.dropped + change.added
        )
        return Verb(judges, any(rule.role.name == "judges" for rule in changed), apply, unfold)


_SILENCE = Rule(
    Binding("", "", {}, (), (), (), False, "", ""),
    defines(Question("nothing", None))(lambda deal, *about: None),
)


class _OnDemand(dict[Any, Any]):
    def __init__(self, make: Callable[[Any], Any]) -> None:
        self.make = make

    def __missing__(self, key: Any) -> Any:
        return self.setdefault(key, self.make(key))
