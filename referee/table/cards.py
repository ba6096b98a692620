"""The 52 cards. Each exists once, so that comparing and hashing them costs nothing."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from referee.messages import translatable


class Suit(StrEnum):
    HEARTS = translatable("hearts")
    DIAMONDS = translatable("diamonds")
    CLUBS = translatable("clubs")
    SPADES = translatable("spades")

    @property
    def sign(self) -> str:
        return SIGNS[self]


SUITS = tuple(Suit)
SIGNS = dict(zip(SUITS, "♥♦♣♠", strict=True))
RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")


class Card:
    """Get one from `card` or `CARDS`; never make another."""

    __slots__ = ("name", "rank", "suit")

    def __init__(self, rank: str, suit: Suit) -> None:
        self.rank = rank
        self.suit = suit
        self.name = rank + suit.sign

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, tuple[str, Suit]]:
        return card, (self.rank, self.suit)


Cards = tuple[Card, ...]
CARDS = {rank + suit.sign: Card(rank, suit) for suit in SUITS for rank in RANKS}
_PLACE = {card: place for place, card in enumerate(CARDS.values())}


def card(rank: str, suit: Suit) -> Card:
    return CARDS[rank + SIGNS[suit]]


@cache
def of_suit(suit: Suit, ranks: tuple[str, ...]) -> Cards:
    return tuple(card(rank, suit) for rank in ranks)


@cache
def pack(ranks: tuple[str, ...] = RANKS, copies: int = 1) -> Cards:
    return tuple(card(rank, suit) for suit in SUITS for rank in ranks) * copies


def in_order(cards: Iterable[Card]) -> Cards:
    """The cards as a player sorts them: by suit, then from the ace down."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def spell(cards: Iterable[Card]) -> str:
    return " ".join(card.name for card in cards)
