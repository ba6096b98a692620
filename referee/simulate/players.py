"""Finding the computer's player of a game."""

from inspect import getfile
from pathlib import Path

from referee.api.library import Library
from referee.games.common.players import RandomPlayer


def player_of(library: Library, id: str) -> RandomPlayer:
    """The `Player` in a `player.py` beside the game's state, or else beside one of its bases."""
    for state in library.game(id).__mro__:
        # As a ruleset names it, whether it is among the games or in a user's functions.
        module = state.__module__.removeprefix("referee.games.").removeprefix("referee_corpus.")
        package = module.rpartition(".")[0]
        if package and Path(getfile(state)).with_name("player.py").is_file():
            # A user's module of that name may hold nothing but clause functions.
            player = getattr(library.module(f"{package}.player"), "Player", None)
            if isinstance(player, type) and issubclass(player, RandomPlayer):
                return player()
    return RandomPlayer()
