"""Exchanging cards against the talon before the play: the state, and its clauses."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from referee.engine import Breach, Event, Message, Move, judges, permits
from referee.engine.events import Offer
from referee.games.common.events import Discard, Draw
from referee.games.common.talon import TalonDeal
from referee.games.common.trumps import TurnUpDeal
from referee.table.cards import in_order


class ExchangeDeal(TalonDeal, TurnUpDeal):
    """A discard is made up at once. A `draws` line, which may be left out, names the cards."""

    events = (*TurnUpDeal.events, Discard, Draw)

    def talon_size(self) -> int:
        # The turn-up is no part of the talon.
        return super().talon_size() - 1

    def on_discard(self, discard: Discard) -> None:
        super().on_discard(discard)
        # A `draws` line names the cards of his last exchange alone.
        self.served.pop(discard.player, None)
        self.serve(discard.player, discard.count)

    def draws(self) -> Iterator[Move]:
        for player, served in self.served.items():
            yield Offer(player, Message("draws {number} not yet seen", number=served.count))

    def discards(self, player: str) -> Iterator[Move]:
        """A candidate for each set of known cards, and for each number if some are hidden."""
        hand = in_order(self.hands[player])
        for count in range(1, self.hands.count(player) + 1):
            yield from (Discard(player, cards) for cards in combinations(hand, count))
            if not self.hands.is_open(player):
                yield Discard(player, (), count)

    def chance(self, rng: Random) -> Event | None:
        return next((self.random_draw(rng, p, s.count) for p, s in self.served.items()), None)


@judges(Discard)
def discards_no_more_than_the_hand(deal: ExchangeDeal, discard: Discard) -> Breach | None:
    held = deal.hands.count(discard.player)
    if discard.count > held:
        message = Message(
            "{player} has only {count} cards to discard", player=discard.player, count=held
        )
        return Breach(message)
    return None


@judges(Discard)
def talon_must_suffice(deal: ExchangeDeal, discard: Discard, *, kept: int = 0) -> Breach | None:
    if discard.count > deal.talon_left - kept:
        message = Message(
            "the talon can give {left} more, not {asked}",
            left=deal.talon_left - kept,
            asked=discard.count,
        )
        return Breach(message)
    return None


@judges(Draw)
def draws_only_after_discarding(deal: ExchangeDeal, draw: Draw) -> Breach | None:
    if draw.player not in deal.served:
        return Breach(Message("{player} must discard before drawing", player=draw.player))
    return None


@judges(Draw)
def talon_makes_up_the_discard(deal: ExchangeDeal, draw: Draw) -> Breach | None:
    due = deal.served.get(draw.player, draw).count
    if draw.count != due:
        message = Message(
            "{player} discarded {discarded}, and cannot draw {drawn}",
            player=draw.player,
            discarded=due,
            drawn=draw.count,
        )
        return Breach(message)
    for card in draw.cards:
        if not deal.hands.is_unseen(card) or draw.cards.count(card) > 1:
            return Breach(Message("{card} is not in the talon", card=card), ends_deal=True)
    return None


@permits(Draw)
def last_discard_is_still_made_up(deal: ExchangeDeal, draw: Draw) -> bool:
    return deal.over and draw.player in deal.served
