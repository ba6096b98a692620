"""What the worked examples of Bouillotte cannot say."""

from random import Random

import pytest

from referee import Library
from referee.engine.selfplay import play

RULES = Library().ruleset("bouillotte")


@pytest.mark.parametrize("seats", [4, 6])
def test_a_long_game_keeps_four_solvent_players_at_the_table(seats):
    deals = dict.fromkeys(deal for deal, _ in play(RULES, Random(1), deals=20, seats=seats))
    assert len(deals) == 20
    assert any(deal.brought or deal.seats != list(deal.players[:4]) for deal in deals)
    for deal in deals:
        assert len(set(deal.seats)) == 4
        assert deal.dealer in deal.seats
        assert all(deal.means(player) >= 0 for player in deal.seats)
