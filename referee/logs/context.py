"""What the earlier lines of a deal settle about the next."""

from dataclasses import replace

from referee.engine.events import Dealer, Event
from referee.engine.record import DealRecord


def dealer_of(deal: DealRecord) -> str | None:
    """Only a header of this very deal says who `the banker` is."""
    return next((each.dealer for _, each in deal.headers if isinstance(each, Dealer)), None)


def after(event: Event, deal: DealRecord) -> DealRecord:
    """The deal as the rest of a line finds it, before the line is filed."""
    return replace(deal, events=[(0, event)]) if event.heard_with == "events" else deal


def hand_or_move(one: Event, other: Event, deal: DealRecord) -> Event | None:
    """`Anne gets K♥ 7♣` is her hand while the cards are being dealt, and a move after that. None
    if neither is a hand, or if the cards may as well be the first that are played."""
    hand, move = (one, other) if one.heard_with == "hands" else (other, one)
    if (hand.heard_with, move.heard_with) != ("hands", "events") or "cards" not in vars(hand):
        return None
    has_one = any(vars(each)["player"] == vars(hand)["player"] for _, each in deal.hands)
    # Stakes are laid before the cards are dealt.
    has_begun = any("amount" not in vars(each) for _, each in deal.events[-1:])
    if has_one or has_begun:
        return move
    if "plays" in move.spellings:
        return move if "card" in vars(move) else None
    return hand
