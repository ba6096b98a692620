"""Switching a binding off, or perturbing it, to see whether an example notices."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from fractions import Fraction
from typing import Any, Literal

from referee.api.examples import Case
from referee.engine.rule import Rule
from referee.table.cards import SUITS, Card, Suit, card

Notice = Literal["result", "remark", "nothing"]


def knock_out(rule: Rule, cases: Iterable[Case]) -> Notice:
    """What the examples notice: a changed result, only a lost gap or warning, or nothing."""
    noticed: Notice = "nothing"
    for mutant in _mutants(rule):
        for case in cases:
            rules = (mutant if other is rule else other for other in case.rules.rules)
            try:
                judgement = case.run(case.rules.with_rules(filter(None, rules)))
            except Exception:
                continue  # A crash shows that the code needs the function, not that the text does.
            if judgement.verdict != "unreadable" and any(case.wrong_results(judgement)):
                return "result"
            if any(case.wrong_remarks(judgement)):
                noticed = "remark"
    return noticed


def _mutants(rule: Rule) -> Iterator[Rule | None]:
    yield None
    # A function that objects must be missed when it is off, or it never objects.
    if rule.role.name == "judges":
        return
    parameters = rule.binding.parameters
    for name, value in parameters.items():
        if type(value) is int:
            yield Rule(
                replace(rule.binding, parameters={**parameters, name: value + 1}), rule.function
            )
    if rule.role.name == "defines":
        mutant = copy(rule)
        mutant.call = lambda deal, *about: _other(rule.call(deal, *about), deal)
        yield mutant


def _other(answer: Any, deal: Any) -> Any:
    """An answer of the same kind, and close by."""
    if isinstance(answer, bool):
        return not answer
    if isinstance(answer, int | Fraction):
        return answer + 1
    if isinstance(answer, Suit):
        return SUITS[SUITS.index(answer) - 1]
    if isinstance(answer, Card):
        return card(answer.rank, _other(answer.suit, deal))
    if isinstance(answer, str):
        return getattr(deal, "after", {}).get(answer, answer)
    return answer[::-1] if type(answer) in (tuple, list) else answer
