"""A game of tricks in which the players draw from a talon, and the clauses on drawing.

A log need not show the draws. A player is served as soon as cards are due to him, from the
`talon:` header if there is one and otherwise unseen, and a `draws` line only says what they were.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

from referee.engine import Breach, Event, Header, Moment, Move, judges, written
from referee.games.common.cards import HAND_SIZE, PACK
from referee.games.common.events import Draw, Play, TurnUp
from referee.games.common.going_out import GoingOut
from referee.games.common.tricks import TrickDeal
from referee.table.cards import Card, Cards, spell

PLAYED_OUT = Moment("all the tricks are taken")


@written("talon", "stock", "прикуп")
class Talon(Header):
    """The cards of the talon from the top, without any turn-up. The draws then follow."""

    cards: Cards


@dataclass(slots=True)
class Served:
    cards: list[Card] = field(default_factory=list)
    unseen: int = 0

    @property
    def count(self) -> int:
        return len(self.cards) + self.unseen


class DrawingDeal(GoingOut, TrickDeal):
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

    def place_turn_up(self) -> None:
        super().place_turn_up()
        self.face_up += tuple(self.talon)
        for card in self.talon:
            self.hands.expose(card)

    def serve(self, player: str, count: int) -> None:
        served = self.served.setdefault(player, Served())
        cards, self.talon = self.talon[:count], self.talon[count:]
        self.talon_left -= count
        self.hands.pick_up(player, cards)
        served.cards += cards
        if count > len(cards):
            self.hands.deal(player, count - len(cards))
            served.unseen += count - len(cards)

    def on_talon(self, header: Talon) -> None:
        self.talon = list(header.cards)

    def on_draw(self, draw: Draw) -> None:
        news = Counter(draw.cards) - Counter(self.served.get(draw.player, Served()).cards)
        self.hands.show(draw.player, news.elements())
        # Whoever should have drawn before him has done so unrecorded.
        while draw.player in self.served:
            del self.served[next(iter(self.served))]

    def on_play(self, play: Play) -> None:
        self.served.clear()
        super().on_play(play)

    def draws(self) -> Iterator[Move]:
        """A candidate for the next draw, unless the log has already told what it brings."""
        for player, served in self.served.items():
            if served.unseen:
                yield Draw(player, (), served.count)
                return

    def shuffle(self, rng: Random) -> Iterable[Event]:
        hands, talon = self.shuffled(rng)
        return [Talon(tuple(talon)), *hands]

    def caption(self) -> str:
        return "; ".join(
            [*self.features(), *(f"{winner} wins the game" for winner in self.winners)]
        )

    def features(self) -> Iterator[str]:
        """What the caption says before the result."""
        yield from ()


@judges(Talon, TurnUp)
def talon_is_the_rest_of_the_pack(deal: DrawingDeal, header: Talon | TurnUp) -> Breach | None:
    if isinstance(header, Talon):
        cards = [*header.cards, *filter(None, [deal.turn_up])]
    else:
        cards = [*deal.talon, header.card]
    if extra := Counter(cards) - Counter(deal.ask(PACK)):
        return Breach(f"the pack has no {spell(extra)} left for the talon", ends_deal=True)
    if len(cards) > (size := deal.talon_size()):
        return Breach(f"the talon has {size} cards, not {len(cards)}", ends_deal=True)
    return None


@judges(Draw)
def draws_what_is_due(deal: DrawingDeal, draw: Draw) -> Breach | None:
    player, served = draw.player, deal.served.get(draw.player)
    if not served:
        return Breach(f"it is not {player}'s turn to draw")
    if draw.count != served.count:
        return Breach(f"{player} must draw {served.count}, not {draw.count}")
    news = Counter(draw.cards) - Counter(served.cards)
    room = min(served.unseen, deal.hands.hidden[player])
    if news.total() > room or news - Counter(deal.hands.unseen()):
        return Breach(f"the talon cannot give {player} {spell(draw.cards)}")
    return None
