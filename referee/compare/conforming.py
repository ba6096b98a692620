"""Trying another implementation on the worked examples, and reporting clause by clause."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import Any

from referee.api.checking import Corpus, library_of
from referee.api.examples import Case, tally_of, examples
from referee.api.library import Library
from referee.compare.players import policy_for
from referee.compare.playing import played, record_of
from referee.compare.protocol import Answer, Failure, Program, request_for
from referee.compare.shape import Conformance, Trial
from referee.engine.judging import judge
from referee.engine.record import Judgement
from referee.engine.ruleset import Ruleset
from referee.errors import RefereeError

TIMEOUT = 10.0
# A program that fails to answer so many times running is not asked again.
MOST_FAILURES = 3


def conform(
    command: Sequence[str],
    *,
    rules: Sequence[str] = (),
    stated_only: bool = False,
    random: int = 0,
    seed: int = 0,
    timeout: float = TIMEOUT,
    corpus: Corpus = (),
) -> Conformance:
    """Send `command` the examples of these rulesets, or of all, and `random` games of each.

    `stated_only` leaves out a case that is meant to prove a clause that the source does not state.
    """
    if not command:
        raise RefereeError("give the command to test, after '--'")
    library = library_of(corpus)
    ids = list(dict.fromkeys(map(library.find, rules or library.ids())))
    tests = [test for id in ids for test in _tests(library, id, random, seed)]
    tests = [test for test in tests if not stated_only or _is_stated(library, test)]
    program = Program(command, timeout)
    try:
        failures = list(_run(program, tests))
        program.finish()
    finally:
        program.stop()
    results = Counter(test.result for test in tests)
    counts = Counter((id, test.result) for test in tests for id in test.proves)
    quoted = {id: library.quoter(t.case.rules.id)(id) for t in tests for id in t.proves}
    suspects = _suspects(tests)
    quoted |= {
        id: library.quoter(t.case.rules.id)(id) for t in tests for id in suspects if id in t.used
    }
    return {
        "cases": len(tests),
        "right": results["right"],
        "unsupported": results["unsupported"],
        "not_run": results[""],
        "failures": failures,
        "suspects": suspects,
        "clauses": [
            {
                "clause": quoted[id],
                "right": counts[id, "right"],
                "wrong": counts[id, "wrong"],
                "untested": sum(counts[id, result] for result in ("", "unsupported", "failed")),
            }
            for id in sorted(quoted)
        ],
    }


@dataclass
class _Test:
    """`proves` are the clauses that it is meant to try, and `used` all that take part in it."""

    id: str
    case: Case
    proves: set[str]
    used: frozenset[str] = frozenset()
    result: str = ""


def _tests(library: Library, id: str, random: int, seed: int) -> Iterator[_Test]:
    for example in examples(library, id):
        for case in example.cases:
            under = " under {}={}".format(*case.under) if case.under else ""
            yield _Test(example.id + under, case, set(case.proves))
    rules = library.ruleset(id)
    for number in range(random):
        case = _random_case(rules.with_rules(rules.rules), f"{seed} {number}", spoilt=number % 2)
        yield _Test(f"{id}/random/{number + 1}", case, case.proves)


def _is_stated(library: Library, test: _Test) -> bool:
    quote = library.quoter(test.case.rules.id)
    return all(quote(id)["status"] in ("stated", "restored") for id in test.proves)


def _random_case(rules: Ruleset, seed: str, spoilt: int) -> Case:
    """A whole deal or, if `spoilt`, one that ends in an illegal move, as the referee judges it."""
    game = played(rules, seed, policy_for(rules)[0], {}, watch=True)
    events = game.events
    if spoilt and game.refused:
        place, move, _ = Random(seed).choice(game.refused)
        events = [*events[:place], move]
    record = record_of(events, game.record.deals[0].agreed)
    judgement = judge(rules, record)
    case = Case(rules, record, None, judgement.verdict)
    breaches = (finding for finding in judgement.findings if finding.kind == "breach")
    case.breaches = [(breach.line, breach.rules[0].clause) for breach in breaches]
    case.proves = {clause for _, clause in case.breaches}
    if not case.breaches:
        [ruling] = judgement.rulings
        names = ["points" if rules.game.scored_in_points else "net"]
        names += ["tricks"] * bool(ruling.deal.tricks)
        case.tallies = {name: tally_of(name, judgement) for name in names}
        case.proves = {entry.rules[0].clause for entry in ruling.deal.book if entry.rules}
    return case


def _run(program: Program, tests: Iterable[_Test]) -> Iterator[Trial]:
    running = 0
    for test in tests:
        request, lines = request_for(test.id, test.case.rules, test.case.record)
        trial: Trial = {
            "case": test.id,
            "kind": "wrong",
            "message": "",
            "clauses": [],
            "request": request,
        }
        try:
            answer = program.ask(request)
        except Failure as failure:
            test.result, running = "failed", running + 1
            yield {**trial, "kind": failure.kind, "message": failure.message}
            if running == MOST_FAILURES:
                return
            continue
        running = 0
        if answer is None:
            test.result = "unsupported"
        elif message := _marked(test, answer, request["events"], lines):
            yield {**trial, "message": message, "clauses": sorted(test.proves)}


def _marked(test: _Test, answer: Answer, events: list[dict[str, Any]], lines: list[int]) -> str:
    """What is wrong with an answer, if anything. The test is left with the clauses at stake."""
    case, test.result = test.case, "wrong"
    first = min((lines.index(line) for line, _ in case.breaches), default=None)
    broken = {clause for line, clause in case.breaches if lines.index(line) == first}
    judgement = case.run(explain=True)
    if answer.illegal != first:
        if answer.illegal is None or (first is not None and first < answer.illegal):
            test.proves, test.used = broken, frozenset(broken)
            return f"event {first} is illegal, but was accepted: {_spell(events[first or 0])}"
        allowing = _allowing(judgement, lines[answer.illegal])
        test.proves, test.used = set(allowing) or test.proves - broken, allowing or _used(judgement)
        return f"event {answer.illegal} is legal, but was refused: {_spell(events[answer.illegal])}"
    test.used = _used(judgement)
    if first is not None and not answer.tallies:
        # A program may stop at the first illegal event, and then says nothing of the penalty.
        test.proves, test.used = broken, frozenset(broken)
    elif wrong := list(_wrong_tallies(case, answer)):
        test.proves, test.used = test.proves - broken or test.proves, test.used - broken
        return "; ".join(wrong)
    test.result = "right"
    return ""


def _wrong_tallies(case: Case, answer: Answer) -> Iterator[str]:
    for name, expected in case.tallies.items():
        got = answer.tallies.get(name, {})
        for key in expected | (got if name == "net" else {}):
            if got.get(key, 0) != expected.get(key, 0):
                yield f"{name} of {key}: expected {expected.get(key, 0)}, got {got.get(key, 'none')}"


def _spell(event: dict[str, Any]) -> str:
    values = (event.get("player"), *(value for key, value in event.items() if key != "player"))
    return " ".join(
        " ".join(map(str, v)) if isinstance(v, list) else str(v)
        for v in values
        if v not in (None, "")
    )


def _used(judgement: Judgement) -> frozenset[str]:
    return frozenset(rule.clause for ruling in judgement.rulings for rule in ruling.deal.cited)


def _allowing(judgement: Judgement, line: int) -> frozenset[str]:
    """The permissions under which the events of a line were played."""
    steps = (step for ruling in judgement.rulings for step in ruling.steps if step.line == line)
    return frozenset(r.clause for step in steps for r in step.rules if r.role.name == "permits")


def _suspects(tests: Sequence[_Test]) -> list[str]:
    """Take the clause that goes best with the wrong answers and least with the right; then again.

    This is Ochiai's measure. Between equals, the clause that the cases are meant to prove is taken.
    """
    right = Counter(id for test in tests if test.result == "right" for id in test.used)
    wrong = [test for test in tests if test.result == "wrong" and test.used]
    suspects = []
    while wrong:
        used = Counter(id for test in wrong for id in test.used)
        meant = Counter(id for test in wrong for id in test.proves)
        suspect = max(
            sorted(used), key=lambda id: (used[id] / sqrt(used[id] + right[id]), meant[id])
        )
        suspects.append(suspect)
        wrong = [test for test in wrong if suspect not in test.used]
    return suspects
