"""The questions that a ruleset's deal asks, and that a function of one's own could answer."""

import inspect
import re
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any, TypedDict, get_args

from referee.api.library import Library
from referee.api.own_code import GAMES_PREFIX
from referee.engine import Question
from referee.engine.deal import FIGURE
from referee.engine.ruleset import Ruleset


class QuestionEntry(TypedDict):
    """A function imports `name` from `module`. The `clauses` answer it, and the last prevails."""

    name: str
    module: str
    asks: str
    takes: str
    gives: str
    clauses: list[str]


def questions(library: Library, id: str) -> list[QuestionEntry]:
    rules = library.ruleset(id)
    found: dict[Question[Any], QuestionEntry] = {}
    for module in _modules(rules):
        for name, question in vars(module).items():
            if isinstance(question, Question) and (question not in found or _defines(module, name)):
                found[question] = _entry(rules, question, module, name)
    found.pop(FIGURE, None)  # A tariff answers this one.
    return sorted(found.values(), key=lambda entry: entry["module"])


def _modules(rules: Ruleset) -> Iterator[ModuleType]:
    """Those of the state and of the functions, and the games' modules that these import whole."""
    names = (each.__module__ for each in (*rules.game.__mro__, *(r.function for r in rules.rules)))
    modules = [sys.modules[name] for name in dict.fromkeys(names)]
    imported = (each for module in modules for each in vars(module).values())
    games = (
        m for m in imported if isinstance(m, ModuleType) and m.__name__.startswith(GAMES_PREFIX)
    )
    yield from dict.fromkeys([*modules, *games])


def _defines(module: ModuleType, name: str) -> bool:
    return bool(re.search(rf"(?m)^{name}\b.*= ", inspect.getsource(module)))


def _entry(rules: Ruleset, question: Question[Any], module: ModuleType, name: str) -> QuestionEntry:
    answering = rules.called_by[question]
    takes = "deal, ..."
    for rule in answering[:1]:
        parameters = inspect.signature(rule.function).parameters.values()
        takes = ", ".join(
            str(each).partition(":")[0] for each in parameters if each.kind < each.KEYWORD_ONLY
        )
    kinds = get_args(vars(question).get("__orig_class__")) or (Any,)
    return {
        "name": name,
        "module": module.__name__,
        "asks": question.name,
        "takes": takes,
        "gives": re.sub(r"\b(\w+\.)+", "", inspect.formatannotation(kinds[0])),
        "clauses": list(dict.fromkeys(rule.clause for rule in answering)),
    }
