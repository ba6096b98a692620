"""The events of Trente-et-un, beyond standing and showing."""

from typing import Annotated

from referee.engine import Act, Header, Move, Words, written
from referee.table.cards import Cards


@written("table")
class FaceUp(Header):
    """The cards dealt face up."""

    cards: Cards


@written("swaps", "exchanges")
class Swaps(Move):
    """Gives cards to the table and takes others, as in `swaps 7♣ for A♥`."""

    given: Cards
    word: Annotated[str, Words(["for"])]
    taken: Cards


@written("loses")
class Loses(Act):
    """Has the lowest hand. Where the hands are known it is a claim, and is checked."""
