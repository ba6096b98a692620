"""The events of Bog."""

from referee.engine import Header, Incident, Move, Unreadable, written
from referee.engine.events import Standing, Tally
from referee.games.common.vying import Bet, Wins
from referee.table.cards import Card, Cards


@written("jetons", "counters")
class Jetons(Standing):
    """What each has as the deal begins: `20`, or `Anne 20, Bruno 15`. Without it, no limit."""

    points: int | Tally  # type: ignore[assignment]

    def arguments(self) -> str:
        return str(self.points) if isinstance(self.points, int) else super().arguments()


@written("board")
class Board(Header):
    """The five cards pictured on the board, going right from the bog."""

    cards: Cards

    def __post_init__(self) -> None:
        if len(self.cards) != 5 or len(set(self.cards)) != 5:
            raise Unreadable("a board pictures five different cards")


@written("exchanges")
class Exchanges(Move):
    """The dealer takes the turn-up for this card, or for one that was not seen."""

    card: Card | None = None


@written("bogues", *Bet.spellings)
class Bogue(Bet):
    """Opens, covers or raises, to this whole stake. With no amount, covers or only announces."""

    amount: int = 0

    def arguments(self) -> str:
        return str(self.amount or "")


@written("wins the bog")
class WinsTheBog(Wins):
    """The same as `wins`, but never taken for going out."""


@written("forgets")
class Forgets(Incident):
    """Did not take the box of this card on playing it; by default the last board card he played."""

    card: Card | None = None


@written("inspects")
class Inspects(Incident):
    """Looks at the talon."""
