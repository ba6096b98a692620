"""What the worked examples of Reversis cannot say."""

from random import Random

import pytest

from referee import Library, check_text, moves
from referee.engine.selfplay import play

LIBRARY = Library()
OPENING = ["rules: reversis", "players: Anne, Bruno, Claire, Denis"]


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
    ],
)
def test_counters_and_talons_that_make_no_sense_are_unreadable(lines):
    assert check([*OPENING, *lines])["verdict"] == "unreadable"
