"""A ruleset ready to run: its functions found, and sorted by the occasion that calls them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, cached_property
from operator import attrgetter
from types import FunctionType
from typing import TYPE_CHECKING, Any, cast, get_args, get_origin

from referee.engine.events import Event
from referee.engine.plan import Binding, Plan
from referee.engine.roles import F, Occasion, Question, Role
from referee.engine.shortcuts import Call, any_of, run_of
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
        self.call: Call = call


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


# These are read at every event, and a plain tuple unpacks several times faster than a named one.

# How another reading changes the rules that an occasion calls: those it drops, and those it adds.
Change = tuple[Rules, Rules]
# The rules that an occasion calls, and the changes.
Hook = tuple[Rules, dict[Choice, Change]]
# A reading, the rules that it would try first, and whether it would then come to ours.
Rival = tuple[Choice, Rules, bool]
# A rule that may answer a question, its call, and the readings that might then answer otherwise.
Link = tuple[Rule, Call, tuple[Rival, ...]]
# A rule that may object to an event, and the permissions that lift its objection.
Judge = tuple[Rule, Rules]
# For a class of event: whether any rule objects; whether it needs a full hearing even if none does;
# the state's method that applies it; and the shortcut for those of its class that follow it.
Verb = tuple[Call, bool, Call | None, Call | None]


class Chain:
    """A question's links in the order of asking, the readings that might answer where none of them
    does, and the answers remembered."""

    __slots__ = ("answers", "given", "links", "remembers", "rivals")

    def __init__(
        self, question: Question[Any], links: tuple[Link, ...], rivals: tuple[Rival, ...]
    ) -> None:
        self.links = links
        self.rivals = rivals
        self.remembers = question.fixed or bool(question.hangs_on)
        self.given = attrgetter(*question.hangs_on) if question.hangs_on else None
        self.answers: dict[Any, Any] = {}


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
        self.chains: dict[Occasion, Chain] = {}
        self.hook = _kept(self._hook)
        self.judges = _kept(self._judges)
        self.verb = _kept(self._verb)
        self.method = _kept(self._method)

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
                changes[choice] = dropped, tuple(rule for rule in theirs if rule not in ours)
        return ours, changes

    def chain(self, question: Question[Any]) -> Chain:
        ours = self._rules_for(question)[::-1]

        def rivals(asked: Rules, answering: Rule | None) -> Iterator[Rival]:
            for choice in self.hook(question)[1]:
                theirs = self.rivals[choice]._rules_for(question)[::-1]
                before = theirs[: theirs.index(answering)] if answering in theirs else theirs
                others = tuple(other for other in before if other not in asked)
                then_ours = answering is None or answering in theirs
                if others or not then_ours:
                    yield choice, others, then_ours

        links = ((r, r.call, tuple(rivals(ours[:place], r))) for place, r in enumerate(ours))
        return self.chains.setdefault(
            question, Chain(question, tuple(links), tuple(rivals(ours, None)))
        )

    def _judges(self, event: type[Event]) -> tuple[Judge, ...]:
        rules = self._rules_for(event)

        def lifting(rule: Rule) -> Rules:
            ids = {rule.clause, *rule.binding.replaces}
            return tuple(other for other in rules if ids.intersection(other.binding.lifts))

        return tuple((rule, lifting(rule)) for rule in rules if rule.role.name == "judges")

    def _verb(self, event: type[Event]) -> Verb:
        changed = (rule for change in self.hook(event)[1].values() for rule in sum(change, ()))
        disputed = any(rule.role.name == "judges" for rule in changed)
        judges = [rule for rule, _ in self.judges(event)]
        intricate, apply = disputed or bool(self.method("unfold", event)), self.method("on", event)
        later = [rule.call for rule in judges if not rule.role.opening]
        repeats = not intricate and event.heard_with != "headers"
        run = run_of(event, later, apply) if apply and repeats else None
        return any_of([rule.call for rule in judges]), intricate, apply, run

    def _method(self, prefix: str, event: type[Event]) -> Call | None:
        """The state's method for the event or its nearest base, such as `on_turn_up`."""
        names = (re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower() for kind in event.__mro__)
        return next(filter(None, (getattr(self.game, f"{prefix}_{n}", None) for n in names)), None)


def _kept(function: F) -> F:
    """`cache`, keeping the function's signature."""
    return cast(F, cache(function))
