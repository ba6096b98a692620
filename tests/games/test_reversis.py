"""What the worked examples of Reversis cannot say."""

from random import Random

import pytest

from referee import Library, check_text, moves
from referee.engine.selfplay import play

LIBRARY = Library()
OPENING = ["rules: reversis", "players: Anne, Bruno, Claire, Denis"]
# Anne places the quinola on Claire, who sits opposite and owes her 2 jetons.
QUINOLA_PLACED = [
    *("trick: 4♦ 9♦ 8♦ 6♦", "trick: Q♠ 9♠ 4♣ 8♥", "trick: 5♠ 6♠ 5♣ K♦", "trick: 2♠ A♥ 3♣ 3♠"),
    *("trick: J♦ 6♥ 3♥ 2♦", "trick: J♠ 4♠ Q♥ 3♦", "trick: 7♦ A♠ 7♣ 2♥", "trick: 7♠ 8♠ 6♣ 5♥"),
    *("trick: 9♣ J♣ 8♣ 4♥", "trick: Q♣ J♥ 5♦ K♣", "trick: 9♥ K♥ 7♥ Q♦"),
]


def check(lines):
    return check_text("\n".join(lines), corpus=LIBRARY)[0]


@pytest.mark.parametrize(
    "left_out", [{"holds"}, {"draws"}, {"holds", "draws", "discards", "keeps"}]
)
def test_the_cards_played_are_enough_to_settle_a_deal(left_out):
    for seed in range(8):
        events = [event for _, event in play(LIBRARY.ruleset("reversis"), Random(seed))]
        whole = check([OPENING[0], *map(str, events)])
        part = check([OPENING[0], *(str(e) for e in events if e.spellings[0] not in left_out)])
        assert (part["verdict"], part["net"]) == ("legal", whole["net"]), seed


def test_moves_offers_the_exchange_and_then_the_lead():
    exchange = [*OPENING, "Anne keeps", "Bruno keeps", "Claire discards"]
    assert moves("\n".join(exchange), corpus=LIBRARY) == [
        "Denis discards any card not yet seen",
        "Claire draws",
    ]
    done = [*exchange, "Claire draws", "Denis discards"]
    assert moves("\n".join(done), corpus=LIBRARY) == ["Anne plays any card not yet seen"]


@pytest.mark.parametrize(
    "lines",
    [
        ["agreed: jeton = 0"],
        ["Denis misdeals", "deal: 2", "agreed: jeton = 5"],
        ["talon: 2♥ 3♥"],
        ["Anne pays pool 2 fiches"],
        ["Denis turns a card", "accepted: Anne, Bruno, Clare, Denis"],
    ],
)
def test_lines_that_make_no_sense_are_unreadable(lines):
    assert check([*OPENING, *lines])["verdict"] == "unreadable"


def test_jetons_paid_as_fiches_are_named():
    [finding] = check([*OPENING, *QUINOLA_PLACED, "Claire pays Anne 2"])["findings"]
    assert finding["message"] == "Claire owes Anne 2 in jetons, not in fiches"


@pytest.mark.parametrize("first", ["Denis plays 2♠", "Denis took 11"])
def test_a_remise_after_an_unpaid_deal_is_in_doubt_until_the_basket_is_stated(first):
    def doubted(*lines):
        report = check([*OPENING, "dealer: Claire", *lines, *QUINOLA_PLACED])
        return any("the remise may be wrong" in f["message"] for f in report["findings"])

    assert doubted(first, "deal: 2")
    assert not doubted(first, "deal: 2", "pool: 10")
    assert not doubted("Claire misdeals", "deal: 2")
