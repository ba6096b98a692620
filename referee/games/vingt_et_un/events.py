"""The events of Vingt-et-un, beyond those of any banking game."""

from referee.engine import Act, Incident, written
from referee.engine.events import Player
from referee.table.cards import Cards


@written("busts", "crève", "перебирает")
class Busts(Act):
    """Throws in a hand of more than twenty-one, which need not have been seen."""


@written("keeps", "garde", "оставляет")
class Keeps(Incident):
    """Keeps cards back when the round's are gathered."""

    cards: Cards = ()


class Replenishes(Incident):
    """A way of coming by more counters."""


@written("restakes", "buys", "remise", "achète", "докупает")
class Restakes(Replenishes):
    """Puts up a new stake of counters, or buys one."""


@written("borrows", "emprunte", "занимает")
class Borrows(Replenishes):
    """Borrows so many counters from another player."""

    lender: Player
    count: int
