"""A deal of Bésigue."""

from collections.abc import Iterator

from referee.games.common.melding import MeldingDeal
from referee.table.cards import CARDS, Card, Cards

BESIGUE = (CARDS["Q♠"], CARDS["J♦"])


class BesigueDeal(MeldingDeal):
    def shapes(self, hand: list[Card]) -> Iterator[Cards]:
        yield from super().shapes(hand)
        yield from (BESIGUE, BESIGUE * 2)
