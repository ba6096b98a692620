"""The computer's player of Revertier."""

from referee.games.common.players import RandomPlayer


class Player(RandomPlayer):
    # A game of tables takes some fifty times as long to play out as a deal of cards.
    slow = True
