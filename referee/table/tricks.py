"""How cards compare in a trick."""

from functools import cache
from typing import NamedTuple

from referee.table.cards import CARDS, SUITS, Card, Suit


class Order(NamedTuple):
    """Each card's suit in play, and its strength. Every trump is stronger than any other card."""

    suit_of: dict[Card, Suit]
    strength: dict[Card, int]
    cards_of: dict[Suit | None, frozenset[Card]]


@cache
def order(ranks: tuple[str, ...], trump: Suit | None, top_trump: Card | None = None) -> Order:
    """`ranks` runs from the highest. `top_trump` leaves its printed suit to head the trumps."""
    height = {rank: len(ranks) - place for place, rank in enumerate(ranks)}
    suit_of = {card: card.suit for card in CARDS.values()}
    strength = {card: height.get(card.rank, 0) + 100 * (card.suit == trump) for card in suit_of}
    if trump and top_trump:
        suit_of[top_trump], strength[top_trump] = trump, 200
    cards_of = {s: frozenset(c for c in suit_of if suit_of[c] is s) for s in (*SUITS, None)}
    return Order(suit_of, strength, cards_of)
