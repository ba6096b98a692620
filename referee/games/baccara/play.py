"""Clauses on the hands and the third card."""

from collections.abc import Sequence

from referee.engine import Breach, Message, defines, judges, permits
from referee.games.baccara.state import HOLDER, BaccaraDeal, Offers
from referee.games.common.banking import FINISHED
from referee.games.common.cards import HAND_SIZE
from referee.games.common.events import Draw
from referee.games.common.showdown import ENDS, POINT, Stands
from referee.table.cards import Card


@defines(HOLDER)
def punters_back_two_tableaux(deal: BaccaraDeal, player: str) -> str | None:
    punters = deal.punters
    if player not in punters:
        return None
    return punters[0] if punters.index(player) < len(punters) / 2 else punters[-1]


@defines(HAND_SIZE)
def only_holders_are_dealt_to(deal: BaccaraDeal, player: str) -> int | None:
    return None if deal.ask(HOLDER, player) in (None, player) else 0


@defines(POINT)
def tens_are_dropped(deal: BaccaraDeal, cards: Sequence[Card]) -> int:
    return deal.total(cards) % 10


@defines(ENDS)
def any_natural_is_shown_at_once(deal: BaccaraDeal) -> bool | None:
    return any(map(deal.has_natural, deal.playing)) or None


@judges(Offers)
def banker_offers_once(deal: BaccaraDeal, offers: Offers) -> Breach | None:
    if offers.player != deal.dealer:
        message = Message(
            "it is for {dealer} to offer a card, not {player}",
            dealer=deal.dealer,
            player=offers.player,
        )
        return Breach(message)
    if deal.offered or deal.spoken:
        return Breach("the time to offer a card has passed")
    return None


@judges(Draw, Stands)
def no_card_before_the_offer(deal: BaccaraDeal, move: Draw | Stands) -> Breach | None:
    content = move.player == deal.dealer and isinstance(move, Stands)
    if not (deal.offered or deal.spoken or content):
        message = Message("{dealer} has not offered a third card", dealer=deal.dealer)
        return Breach(message, stands_as="out of turn")
    return None


@permits(Offers, Stands)
def banker_chooses_first(deal: BaccaraDeal, move: Offers | Stands) -> bool:
    return move.player == deal.dealer and not (deal.offered or deal.spoken)


@permits(Draw, Stands)
def punter_may_accept_or_refuse(deal: BaccaraDeal, move: Draw | Stands) -> bool:
    return deal.offered and move.player != deal.dealer


@permits(Offers)
def offer_is_only_a_form(deal: BaccaraDeal, offers: Offers) -> bool:
    return offers.player == deal.dealer


@defines(FINISHED)
def no_more_cards_than(deal: BaccaraDeal, player: str, *, cards: int) -> bool | None:
    return deal.hands.count(player) >= cards or None
