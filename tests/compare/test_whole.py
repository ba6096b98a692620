"""Whatever two kindred games judge differently, their comparison has told."""

from functools import cache
from itertools import combinations, product

import pytest

from referee.compare import candidates
from referee.compare.candidates import from_play
from referee.compare.contrast import Contrast
from referee.compare.divergences import SIDES, Divergence
from referee.compare.runner import Runner
from referee.compare.stances import variant_of
from referee.compare.witnesses import WitnessSearch
from referee.edition.apparatus import parallels
from referee.games.boston.trials.logs import CONTRACTS
from tests.compare.kin import BOSTONS, KIN, LIBRARY, compared

pytestmark = pytest.mark.xdist_group("compare")
# The row that must be there if one side alone refuses a bid by this function.
ROWS = {
    "must_be_higher": {"The bids, from the lowest"},
    "equal_bid_needs_a_better_suit": {"Between equal bids"},
    "only_in_belle_or_petite": {"Suits that may be bid"},
    "in_the_suit_of_the_independance": {"The suit of a misère, once a solo is bid"},
    "overcalls_in_the_corresponding_suit": {"The suit of a misère, once a solo is bid"},
}
BIDS = [(contract, suit) for contract in CONTRACTS for suit in "♥♦♣♠"]


def variant(id):
    return variant_of(LIBRARY, LIBRARY.ruleset(id))


@cache
def disagreements(left, right):
    """The seed is not the one that a comparison uses."""
    variants = variant(left), variant(right)
    contrast = Contrast(variants, parallels(LIBRARY.edition), seed=0)
    worked = [example for each in variants for example in each.examples]
    with pytest.MonkeyPatch.context() as patch:
        if left in BOSTONS:  # Each of them is in four pairs.
            patch.setattr(candidates, "GAMES", 16)
            patch.setattr(candidates, "PLAYED_OUT", 4)
        return contrast, from_play(contrast.runner, worked[::4], seed=2026)


@pytest.mark.parametrize(("left", "right"), KIN)
def test_the_listed_differences_account_for_every_disagreement(left, right):
    contrast, logs = disagreements(left, right)
    assert len(logs) > 20
    runner, variants = contrast.runner, contrast.variants
    searches = [WitnessSearch(runner, variants, each, []) for each in contrast.differences]
    listed = compared(left, right)["differences"]
    quoted = {id for each in listed for id in each["left"] + each["right"]}
    for lines in logs:
        cited = {rule for result in runner.both(lines) for rule in result.cited}
        assert quoted & {id for rule in cited for id in rule.binding.clauses}, lines
        likeliest = sorted(searches, key=lambda each: all(map(cited.isdisjoint, each.rules)))
        assert any(each.matters(lines) for each in likeliest), lines


@pytest.mark.parametrize(("left", "right"), KIN)
def test_no_log_parts_two_variants_on_a_point_that_they_share(left, right):
    contrast, logs = disagreements(left, right)
    parted = [each.point for each in contrast.differences]
    told = {rule for each in contrast.differences for side in SIDES for rule in each.rules[side]}
    one, other = variants = contrast.variants
    apart = {*one.lacking_in(other), *other.lacking_in(one)}
    for point in (each for each in one.points if each not in parted):
        rules = [[r for r in each.rules_on(point) if r in apart - told] for each in variants]
        if any(rules):
            shared = Divergence(point.subject, point.topic, tuple(rules), [], [])
            assert not WitnessSearch(contrast.runner, variants, shared, []).witness(logs), point


@cache
def auctions(id):
    """For each first bid that is legal, and each second: the function that refuses it, if any."""
    rules = LIBRARY.ruleset(id)
    runner = Runner(LIBRARY, [rules])

    def refusal(*bids):
        lines = (f"{who} bids {c} {suit}" for who, (c, suit) in zip("AB", bids, strict=False))
        result = runner.run(rules, ("players: A, B, C, D", "belle: ♦", "turn-up: 4♣", *lines))
        assert result.outcome.verdict != "unreadable"
        return next((breach.rules[0].function.__name__ for breach in result.breaches), None)

    found = {(bid,): refusal(bid) for bid in BIDS}
    legal = [bid for bid in BIDS if not found[bid,]]
    return found | {bids: refusal(*bids) for bids in product(legal, BIDS)}


@pytest.mark.parametrize(("left", "right"), list(combinations(BOSTONS, 2)))
def test_every_auction_of_two_bids_is_accounted_for_by_its_own_row(left, right):
    subjects = {each["subject"] for each in compared(left, right)["differences"]}
    ours, theirs = auctions(left), auctions(right)
    parted = [bids for bids in ours if bids in theirs and bool(ours[bids]) != bool(theirs[bids])]
    assert parted
    for bids in parted:
        function, (contract, _) = ours[bids] or theirs[bids], bids[-1]
        kind = (
            "Misères" if "misere" in contract or contract == "picolo" else "Solos, by their tricks"
        )
        assert ROWS.get(function, {kind}) <= subjects, (bids, function)
