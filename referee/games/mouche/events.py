"""The events of Mouche, beyond those of any game in which players stay in and exchange."""

from referee.engine import Move, written
from referee.table.cards import Cards


@written("shows a mouche", "shows")
class ShowsMouche(Move):
    """Shows five cards of one suit, before the first lead."""

    cards: Cards = ()
