"""The events of Rams, beyond those of any game in which players stay in or pass."""

from referee.engine import written
from referee.games.common.staying import Stays
from referee.table.cards import Cards


@written("takes the spare")
class TakesSpare(Stays):
    """Stays in with the spare hand in place of the one dealt. Its cards may be named."""

    cards: Cards = ()
