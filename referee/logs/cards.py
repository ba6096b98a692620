"""Cards and suits as people write them."""

from referee.spelling import fold
from referee.table.cards import CARDS, SUITS, Card, Suit

_SUITS = {spelling: suit for suit in SUITS for spelling in (suit.sign, suit.value, suit.value[0])}


def read_suit(word: str) -> Suit | None:
    return _SUITS.get(fold(word))


def read_card(word: str) -> Card | None:
    if word in CARDS:
        return CARDS[word]
    rank, suit = word[:-1].upper(), read_suit(word[-1:])
    return CARDS.get(("10" if rank == "T" else rank) + suit.sign) if suit else None
