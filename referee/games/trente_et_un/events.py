"""The events of Trente-et-un, beyond standing and showing."""

from typing import Annotated

from referee.engine import Act, Header, Move, Words, written
from referee.messages import translatable
from referee.table.cards import Cards

# The fields that are named to a reader whose word is not known.
FIELDS = (translatable("word"),)


@written("table", "tapis", "стол")
class FaceUp(Header):
    """The cards dealt face up."""

    cards: Cards


@written("swaps", "exchanges", "échange", "меняет")
class Swaps(Move):
    """Gives cards to the table and takes others, as in `swaps 7♣ for A♥`."""

    given: Cards
    word: Annotated[str, Words({"for": ["contre", "на"]})]
    taken: Cards


@written("loses", "perd", "проигрывает")
class Loses(Act):
    """Has the lowest hand. Where the hands are known it is a claim, and is checked."""
