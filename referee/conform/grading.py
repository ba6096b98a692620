"""Grading another implementation's answers, and tracing the wrong ones to clauses."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any

from referee.api.examples import Case
from referee.conform.protocol import Answer
from referee.engine.judgement import Judgement


@dataclass
class Test:
    """`proves` are the clauses that it is meant to try, and `used` all that take part in it.

    If it goes wrong, `doubted` are those that may be to blame.
    """

    id: str
    case: Case
    proves: set[str]
    used: frozenset[str] = frozenset()
    doubted: frozenset[str] = frozenset()
    result: str = ""


def grade(test: Test, answer: Answer, events: list[dict[str, Any]], lines: list[int]) -> str:
    """What is wrong with an answer, if anything. The test is left with the clauses at stake."""
    case, place, test.result = test.case, answer.illegal, "wrong"
    first = min((lines.index(line) for line, _ in case.breaches), default=None)
    broken = {clause for line, clause in case.breaches if lines.index(line) == first}
    if first is not None and (place is None or first < place):
        test.proves, test.used, test.doubted = broken, frozenset(broken), frozenset(broken)
        return f"event {first} is illegal, but was accepted: {_spell(events[first])}"
    judgement = case.run(explain=True)
    test.used = _used(judgement)
    if place is not None and place != first:
        allowing = _allowing(judgement, lines[place])
        test.proves, test.doubted = set(allowing), allowing or test.used - broken
        return f"event {place} is legal, but was refused: {_spell(events[place])}"
    if first is not None and not answer.tallies:
        # A program may stop at the first illegal event, and then says nothing of the penalty.
        test.proves, test.used = broken, frozenset(broken)
    elif wrong := list(_wrong_tallies(case, answer)):
        test.proves -= broken
        test.doubted = frozenset(test.proves) or test.used - broken
        return "; ".join(wrong)
    test.result = "right"
    return ""


def _wrong_tallies(case: Case, answer: Answer) -> Iterator[str]:
    for name, expected in case.tallies.items():
        got = answer.tallies.get(name, {})
        for key in expected | (got if name == "net" else {}):
            if got.get(key, 0) != (due := expected.get(key, 0)):
                yield f"{name} of {key}: expected {due}, got {got.get(key, 'none')}"


def _spell(event: dict[str, Any]) -> str:
    values = (event.get("player"), *(value for key, value in event.items() if key != "player"))
    return " ".join(
        " ".join(map(str, v)) if isinstance(v, list) else str(v)
        for v in values
        if v not in (None, "")
    )


def _used(judgement: Judgement) -> frozenset[str]:
    return frozenset(rule.clause for ruling in judgement.rulings for rule in ruling.cited)


def _allowing(judgement: Judgement, line: int) -> frozenset[str]:
    """The permissions under which the events of a line were played."""
    steps = (step for ruling in judgement.rulings for step in ruling.steps if step.line == line)
    return frozenset(r.clause for step in steps for r in step.rules if r.role.name == "permits")


def suspects_in(tests: Sequence[Test]) -> list[str]:
    """Take the clause that goes best with the wrong answers and least with the right; then again.

    The measure is Ochiai's. Between equals, the clause that more cases put in doubt is taken.
    """
    right = Counter(id for test in tests if test.result == "right" for id in test.used)
    wrong = [test for test in tests if test.doubted]
    suspects = []
    while wrong:
        used = Counter(id for test in wrong for id in test.used | test.doubted)
        doubted = Counter(id for test in wrong for id in test.doubted)
        likelihood = {id: used[id] / sqrt(used[id] + right[id]) for id in doubted}
        suspect = max(sorted(doubted), key=lambda id: (likelihood[id], doubted[id]))
        suspects.append(suspect)
        # A clause that one case alone puts in doubt does not excuse the others that use it.
        wrong = [t for t in wrong if suspect not in t.doubted]
        wrong = [t for t in wrong if suspect not in t.used or doubted[suspect] == 1]
    return suspects
