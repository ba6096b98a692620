"""The figures that the manual gives for the likeliest clauses."""

import pytest

from referee.annotate.aligning.likeness import Likeness, ranked
from referee.annotate.aligning.ruleset_file import RulesetFile
from referee.report.quoting import SOURCES_OWN


@pytest.mark.parametrize(
    ("text", "rulesets", "counts"),
    [
        ("fontainebleau", ["boston-fontainebleau"], (32, 38, 11, 25)),
        ("nantes", ["boston-nantes", "boston-nantes-later"], (61, 47, 20, 37)),
    ],
)
def test_the_clause_that_replaces_a_rule_is_among_the_likeliest(act, text, rulesets, counts):
    ruleset = act(RulesetFile, parent="boston")
    likeness, library = Likeness(ruleset), ruleset.library
    clauses = {
        id: likeness.features(clause.text, clause.language)
        for id, clause in library.edition.clauses().items()
        if id.startswith(text) and clause.status in SOURCES_OWN
    }
    right = {}
    for binding in (b for id in rulesets for b in library.plan(id).bindings if b.clause in clauses):
        for rule in ruleset.rules.keys() & binding.replaces:
            right.setdefault(rule, set()).add(binding.clause)
    found = {rule: ranked(likeness.of_rule(rule), clauses) for rule in right}
    hits = (sum(not right[r].isdisjoint(found[r][:most]) for r in right) for most in (1, 6))
    assert (len(clauses), len(right), *hits) == counts
