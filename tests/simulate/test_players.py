"""Finding the computer's player of a game."""

import pytest

from referee import Library, RefereeError
from referee.games.common.players import RandomPlayer
from referee.simulate import simulate, simulate_logs
from referee.simulate.players import player_of

STATE = """
from referee.games.rams.state import RamsDeal

class OurDeal(RamsDeal):
    pass
"""
PLAYER = """
from referee.games.common.players import RandomPlayer

class Player(RandomPlayer):
    description = "Each makes the first move on offer."

    def choose(self, deal, moves, rng):
        return moves[0]
"""


@pytest.fixture
def ours(tmp_path):
    """The package of a user's own game."""
    (tmp_path / "annotations/rulesets").mkdir(parents=True)
    ruleset = 'parent = "rams"\ngame = "ours.state:OurDeal"\n'
    (tmp_path / "annotations/rulesets/ours.toml").write_text(ruleset)
    package = tmp_path / "functions" / "ours"
    package.mkdir(parents=True)
    (package / "state.py").write_text(STATE)
    return package


@pytest.mark.parametrize(
    ("id", "module"),
    [
        ("boston-nantes", "boston.player"),
        ("whist-mort", "whist.player"),
        ("ecarte", "common.players"),
    ],
)
def test_a_game_has_the_player_beside_its_state(id, module):
    assert type(player_of(Library(), id)).__module__ == f"referee.games.{module}"


def test_a_users_game_is_played_at_random_until_it_has_a_player(ours, tmp_path):
    how = {"deals": 2, "jobs": 1, "corpus": [tmp_path]}
    assert simulate("ours", **how)["policy"] == RandomPlayer.description
    at_random = list(simulate_logs("ours", **how))
    (ours / "player.py").write_text(PLAYER)
    assert simulate("ours", **how)["policy"] == "Each makes the first move on offer."
    assert list(simulate_logs("ours", **how)) != at_random


def test_a_module_of_that_name_need_not_hold_a_player(ours, tmp_path):
    (ours / "player.py").write_text("class Player: ...")
    assert type(player_of(Library([tmp_path]), "ours")) is RandomPlayer


def test_a_fault_in_a_users_player_is_named(ours, tmp_path):
    (ours / "player.py").write_text(PLAYER.replace("moves[0]", "moves[99]"))
    with pytest.raises(RefereeError, match=r"player\.py:8: IndexError"):
        simulate("ours", deals=1, jobs=1, corpus=[tmp_path])
