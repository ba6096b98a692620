"""Which cruxes a result rests on."""

from random import Random

import pytest

from referee.engine.readings import doubts_in, judge_with_cruxes
from referee.engine.referee import judge
from tests.engine import toy
from tests.engine.toy import bound, game, ruleset

CRUXES = {
    "most": {"most": {"with": {"most": 2}}},
    "first": {"first": bound(toy.most_at_first, most=4)},
    "target": {"target": {"with": {"count": 9}}},
    "prize": {"prize": {"with": {"counters": 5}}},
    "lost": {"prize": bound(toy.prize_is_agreed)},
    "fine": {"drops": ["fine"]},
    "timid": {"timid": bound(toy.one_is_timid)},
    "seven": {"seven": bound(toy.seven_is_free) | {"lifts": "no-more"}},
}
RULES = ruleset(**CRUXES)


def rests_on(record):
    return judge_with_cruxes([(RULES, record)])[0].rests_on


@pytest.mark.parametrize(
    ("turns", "cruxes"),
    [
        ([2, 2], []),
        ([1], []),  # A warning is no other result.
        ([3], ["most"]),
        ([4], ["first"]),
        ([4, 5], []),  # It is illegal under every reading.
        ([2, 7], ["seven"]),
        ([0], ["fine"]),
        ([2, 2, 2, 2, 1], ["target"]),
        ([2, 2, 2, 2, 2], ["prize", "lost"]),
    ],
)
def test_a_crux_counts_only_where_it_changes_the_verdict_or_the_payments(turns, cruxes):
    assert rests_on(game(turns)) == cruxes


def test_a_reading_that_always_agrees_is_never_in_doubt():
    """The state asks for the target at every move. `most` differs too, but allows these moves."""
    assert doubts_in(RULES, game([2, 2])) == {("target", "other")}
    assert doubts_in(RULES, game([2, 1])) == {("target", "other"), ("timid", "other")}


def test_it_is_what_replaying_under_every_reading_gives():
    rng = Random(1)
    numbers = [0, 1, 2, 2, 2, 2, 3, 4, 7, (2, 2)]
    games = [
        game(*(rng.choices(numbers, k=rng.randrange(7)) for _ in range(rng.randint(1, 3))))
        for _ in range(500)
    ]
    seen = set()
    for record, ours in zip(games, judge_with_cruxes([(RULES, g) for g in games]), strict=True):
        assert ours.outcome == judge(RULES, record).outcome
        rivals = RULES.rivals.items()
        differing = [c for (c, _), rival in rivals if judge(rival, record).outcome != ours.outcome]
        assert ours.rests_on == differing, record
        seen.update(differing)
    assert seen == CRUXES.keys() - {"timid"}


def test_other_readings_leave_no_citation():
    [ours] = judge_with_cruxes([(RULES, record := game([3, 4, 2, 3, 2]))], explain=True)
    assert ours.rulings[0].cited == judge(RULES, record, explain=True).rulings[0].cited
