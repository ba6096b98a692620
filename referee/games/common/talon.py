"""Serving cards from a talon.

A log need not show the draws. A player is served as soon as cards are due to him, unseen unless
the talon is known, and a `draws` line only says what they were.
"""

from collections import Counter
from dataclasses import dataclass, field

from referee.games.common.cards import HAND_SIZE, PACK
from referee.games.common.events import Draw, Play
from referee.games.common.tricks import TrickDeal
from referee.table.cards import Card


@dataclass(slots=True)
class Served:
    cards: list[Card] = field(default_factory=list)
    unseen: int = 0

    @property
    def count(self) -> int:
        return len(self.cards) + self.unseen


class TalonDeal(TrickDeal):
    def prepare(self) -> None:
        super().prepare()
        # The top of the talon as far as it is known, and how many cards it has in all.
        self.talon: list[Card] = []
        self.talon_left = 0
        # What each player has been served and no `draws` line has yet named, in order.
        self.served: dict[str, Served] = {}

    def begin(self) -> None:
        self.talon_left = self.talon_size()
        super().begin()

    def talon_size(self) -> int:
        return len(self.ask(PACK)) - sum(self.ask(HAND_SIZE, player) for player in self.players)

    def serve(self, player: str, count: int) -> None:
        served = self.served.setdefault(player, Served())
        cards, self.talon = self.talon[:count], self.talon[count:]
        self.talon_left -= count
        self.hands.pick_up(player, cards)
        served.cards += cards
        if count > len(cards):
            self.hands.deal(player, count - len(cards))
            served.unseen += count - len(cards)

    def on_draw(self, draw: Draw) -> None:
        news = Counter(draw.cards) - Counter(self.served.pop(draw.player, Served()).cards)
        self.hands.show(draw.player, [*news.elements()])

    def on_play(self, play: Play) -> None:
        self.served.clear()
        super().on_play(play)
