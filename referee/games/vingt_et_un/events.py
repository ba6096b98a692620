"""The events of Vingt-et-un, beyond those of any banking game."""

from referee.engine import Act, Incident, written
from referee.engine.events import Player
from referee.table.cards import Cards


@written("busts")
class Busts(Act):
    """Throws in a hand of more than twenty-one, which need not have been seen."""


@written("busts")
class BustsWith(Busts):
    """The same, with the hand's point, which is checked."""

    point: int


@written("keeps")
class Keeps(Incident):
    """Keeps cards back when the round's are gathered."""

    cards: Cards = ()


class Replenishes(Incident):
    """A way of coming by more counters."""


@written("restakes")
class Restakes(Replenishes):
    """Puts up a new stake of counters, or buys one."""


@written("borrows")
class Borrows(Replenishes):
    """Borrows so many counters from another player."""

    lender: Player
    count: int
