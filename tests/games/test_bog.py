"""What the worked examples of Bog cannot say."""

from random import Random

import pytest

from referee import Library, check_text
from referee.engine.referee import legal_moves
from referee.engine.selfplay import play

LIBRARY = Library()
BOGS = ("bog-dictionary", "bog-modern")
SIX = "players: Anne, Bruno, Claire, Denis, Élise, Félix\nagreed: pack = 32\nagreed: cards = 5\n"


def check(rules, text):
    return check_text(f"rules: {rules}\n{text}", corpus=LIBRARY)[0]


def random_lines(rules, seed, **options):
    return [str(event) for _, event in play(LIBRARY.ruleset(rules), Random(seed), **options)]


@pytest.mark.parametrize("written_for", BOGS)
@pytest.mark.parametrize("read_under", BOGS)
def test_a_log_of_either_text_is_readable_under_both(written_for, read_under):
    for seed in range(5):
        report = check(read_under, "\n".join(random_lines(written_for, seed)))
        assert report["verdict"] != "unreadable", report["findings"]


@pytest.mark.parametrize("rules", BOGS)
@pytest.mark.parametrize("left_out", [(" holds ",), (" holds ", "turn-up")])
def test_what_a_log_leaves_out_is_no_breach(rules, left_out):
    for seed in range(5):
        lines = random_lines(rules, seed, deals=2)
        report = check(rules, "\n".join(x for x in lines if not any(w in x for w in left_out)))
        assert report["verdict"] in ("legal", "undetermined"), report["findings"]


def test_five_are_dealt_no_seven_and_at_most_three_eights():
    for seed in range(10):
        dealt = " ".join(random_lines("bog-modern", seed, seats=5)[2:8])
        assert "7" not in dealt
        assert 2 <= dealt.count("8") <= 3


def test_a_great_holding_is_not_listed_bet_by_bet():
    deal, _ = next(
        (deal, event)
        for deal, event in play(LIBRARY.ruleset("bog-modern"), Random(0))
        if deal.to_speak
    )
    deal.jetons = dict.fromkeys(deal.players, 10**15)
    assert str(legal_moves(deal)[-1]) == "Anne bogues any greater amount"


@pytest.mark.parametrize(
    ("agreed", "cause"),
    [("pack = 54", "agree on 32 or 52"), ("cards = 6", "agree on 1 to 5"), ("cards = 0", "1 to 5")],
)
def test_a_deal_that_cannot_be_made_says_why(agreed, cause):
    report = check("bog-modern", SIX.splitlines()[0] + f"\nagreed: {agreed}")
    assert report["verdict"] == "undetermined"
    assert cause in report["findings"][0]["message"]


def test_a_stake_is_forgotten_only_once():
    log = SIX + "turn-up: 7♠\nAnne bogues 3\nAnne plays K♦\nAnne forgets\nAnne forgets K♦"
    report = check("bog-dictionary", log)
    assert report["net"]["pool:K♦"] == 2
    assert [finding["kind"] for finding in report["findings"]] == ["warning"]


def test_a_board_has_five_different_cards():
    assert check("bog-modern", SIX + "board: K♦ K♦ J♣ A♦ Q♠")["verdict"] == "unreadable"


@pytest.mark.parametrize(
    ("last_lines", "verdict"),
    [
        ("Bruno wins\nAnne wins", "legal"),
        ("Anne wins the bog", "legal"),
        ("Bruno wins\nAnne wins the bog", "illegal"),
        ("Anne wins", "unreadable"),
    ],
)
def test_going_out_is_not_taken_for_winning_the_bog(last_lines, verdict):
    log = SIX + "turn-up: 7♠\nAnne bogues 3\nBruno calls\nAnne plays 7♥ 8♥ 9♥ 10♥ J♥\n"
    assert check("bog-dictionary", log + last_lines)["verdict"] == verdict
