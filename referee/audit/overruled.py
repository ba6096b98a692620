"""A rule that a text restates may have no effect there, as when the text's own table prevails."""

from collections.abc import Iterable

from referee.api.examples import Case, Example
from referee.api.library import Library
from referee.engine.ruleset import Ruleset

OVERRULED = (
    "{rule} changes nothing in {ruleset}, in the games that prove it in the parent: "
    "another rule or a table prevails, or one that it needs is absent"
)


def is_overruled(library: Library, rules: Ruleset, rule: str, inherited: Iterable[Example]) -> bool:
    """Only those examples count in which the parent needs the rule, and finds the same faults."""
    parent = library.ruleset(rules.plan.parent or rules.id, rules.plan.settled)
    proving = (e.cases[0] for e in inherited if any(rule in case.proves for case in e.cases))
    fit = [
        case
        for case in proving
        if _matters(parent, rule, case) and _result(rules, case)[:1] == _result(parent, case)[:1]
    ]
    return bool(fit) and not any(_matters(rules, rule, case) for case in fit)


def _matters(rules: Ruleset, rule: str, case: Case) -> bool:
    without = rules.with_rules(each for each in rules.rules if each.binding.rule != rule)
    return _result(rules, case) != _result(without, case)


def _result(rules: Ruleset, case: Case) -> tuple[object, ...]:
    try:
        judgement = case.run(rules)
    except Exception:
        return ()  # The code cannot do without the rule.
    findings = [(each.kind, each.line) for each in judgement.findings]
    breaches = [each for each in findings if each[0] in ("breach", "unreadable")]
    deals = [(each.tricks, each.complete) for each in judgement.rulings]
    return (judgement.verdict, breaches), judgement.outcome, findings, deals
