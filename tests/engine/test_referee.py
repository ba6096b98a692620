"""Judging an event, applying it, and what the judgement then holds."""

import gc

import pytest

from referee import RefereeError
from referee.engine import Deal
from referee.engine.evaluator import Evaluator
from referee.engine.referee import Referee, judge, next_moves
from referee.table.counters import net
from tests.engine import toy
from tests.engine.toy import bound, game, ruleset


def clauses(rules):
    return [rule.clause for rule in rules]


def found(judgement):
    return [(finding.kind, finding.line, clauses(finding.rules)) for finding in judgement.findings]


def test_a_finished_deal_is_settled_and_each_payment_has_its_grounds():
    [ruling] = judge(ruleset(), game([3, 3, 3, 1])).rulings
    assert (ruling.verdict, ruling.complete, ruling.caption) == ("legal", True, "count 10")
    assert net(ruling.payments) == {"A": -5, "B": 5, "pool": 0}
    grounds = [clauses(entry.rules) for entry in ruling.book]
    assert grounds == [["stake"], ["stake"], ["paid", "prize"], ["pool"]]


def test_a_refused_event_is_ignored_and_cites_what_was_consulted():
    judgement = judge(ruleset(), game([3, 4, 2]))
    assert found(judgement) == [("breach", 2, ["no-more", "most"])]
    assert (judgement.verdict, judgement.rulings[0].caption) == ("illegal", "count 5")


def test_a_breach_that_stands_is_fined_and_a_caution_only_warns():
    judgement = judge(ruleset({"timid": bound(toy.one_is_timid)}), game([0, 1]))
    assert found(judgement) == [("breach", 1, ["something"]), ("warning", 2, ["timid"])]
    assert net(judgement.rulings[0].payments) == {"A": -6, "B": -1, "pool": 7}
    assert judgement.rulings[0].caption == "count 1"


def test_an_exception_is_asked_before_its_rule():
    rules = ruleset({"first": bound(toy.most_at_first, most=1)})
    assert found(judge(rules, game([2, 1, 3]))) == [("breach", 1, ["no-more", "first"])]


@pytest.mark.parametrize(("lifts", "verdict"), [("no-more", "legal"), ("something", "illegal")])
def test_a_permission_lifts_only_the_clause_that_it_names(lifts, verdict):
    rules = ruleset({"seven": bound(toy.seven_is_free) | {"lifts": lifts}})
    assert judge(rules, game([7])).verdict == verdict


def test_an_event_that_stands_for_several_stops_at_the_first_refused():
    judgement = judge(ruleset(), game([(2, 5, 2), 1]), explain=True)
    assert found(judgement) == [("breach", 1, ["no-more", "most"])]
    told = [str(step.event) for step in judgement.rulings[0].steps[2:]]
    assert told == ["A adds 2", "A adds 5", "B adds 1"]
    assert judgement.rulings[0].caption == "count 3"


def test_a_wanting_price_leaves_a_gap_and_the_other_payments():
    rules = ruleset({"prize": bound(toy.prize_is_agreed)})
    [ruling] = judge(rules, game([3, 3, 3, 1])).rulings
    assert (ruling.verdict, [gap.needs for gap in ruling.gaps]) == ("undetermined", ["prize"])
    assert net(ruling.payments) == {"A": -1, "B": 1, "pool": 0}
    [ruling] = judge(rules, game([3, 3, 3, 1], agreed={"prize": 9})).rulings
    assert net(ruling.payments)["B"] == 10


def test_the_pool_carries_over_from_an_unfinished_deal():
    first, second = judge(ruleset(), game([1], [3, 3, 3, 1])).rulings
    assert (first.complete, second.number) == (False, 2)
    assert net(second.payments)["pool"] == -2


def test_the_legal_moves_are_the_candidates_that_meet_no_objection():
    assert [str(move) for move in next_moves(ruleset(), game([1]))] == [
        f"B adds {number}" for number in (1, 2, 3)
    ]
    assert next_moves(ruleset(), game([3, 3, 3, 1])) == []


def test_a_judgement_holds_no_deal():
    judgement = judge(ruleset(), game([3, 4, 3, 3, 1]), explain=True)
    gc.collect()
    assert judgement.findings
    assert not [each for each in gc.get_objects() if isinstance(each, toy.Counting)]


def test_only_what_is_asked_in_earnest_is_cited():
    evaluator = Evaluator(ruleset())
    deal: Deal = toy.Counting(evaluator, ("A", "B"), {})
    assert (deal.allows(toy.Adds("A", 4)), deal.foresee(toy.MOST)) == (False, 3)
    assert evaluator.cited == []
    Referee(deal).hear([(1, toy.Adds("A", 2))])
    assert clauses(evaluator.cited) == ["most", "target"]


def test_once_keeps_a_result_and_its_citations_until_it_is_cleared():
    deal = toy.Counting(Evaluator(ruleset()), ("A", "B"), {})

    def room(deal):
        return deal.ask(toy.TARGET) - deal.count

    assert deal.once(room) == 10
    deal.count = 4
    assert (deal.once(room), clauses(deal.evaluator.cited)) == (10, ["target", "target"])
    deal.worked_out.clear()
    assert deal.once(room) == 6


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({}, "needs with = { most"),
        ({"most": "3"}, "cannot take"),
        ({"most": 3, "mots": 1}, "'mots'"),
    ],
)
def test_a_binding_with_wrong_parameters_is_refused(parameters, cause):
    with pytest.raises(RefereeError, match=cause):
        ruleset({"most": bound(toy.most_is, **parameters)})
