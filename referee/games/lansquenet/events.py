"""The events of Lansquenet, beyond those of any banking game."""

from typing import Annotated

from referee.engine import Unreadable, Words, written
from referee.games.common.banking import Stakes
from referee.games.common.events import TurnUp
from referee.table.cards import Card


@written("réjouissance", "turn-up")
class Rejouissance(TurnUp):
    """The card turned after the dealer's own."""


@written(*Stakes.spellings)
class Backs(Stakes):
    """Stakes a sum on a card that lies face up; by default on the réjouissance."""

    on: Annotated[str, Words(["on"])] = ""
    card: Card | None = None

    def __post_init__(self) -> None:
        if self.on and not self.card:
            raise Unreadable("name the card, as in 'stakes 3 on Q♦'")
