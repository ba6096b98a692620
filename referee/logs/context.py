"""What the earlier lines of a deal settle about the next."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from referee.engine.events import Event
from referee.engine.record import DealRecord
from referee.table.cards import Suit


def _header(deal: DealRecord, key: str) -> Any:
    return next((each for _, each in deal.headers if key in each.spellings), None)


def dealer_of(deal: DealRecord) -> str | None:
    """Only a header of this very deal says who `the banker` is."""
    return header.dealer if (header := _header(deal, "dealer")) else None


def trumps_of(deal: DealRecord) -> Suit | None:
    turned, named = _header(deal, "turn-up"), _header(deal, "trump")
    return turned.card.suit if turned else named.suit if named else None


def last_verb(deal: DealRecord) -> str:
    return deal.events[-1][1].spellings[0] if deal.events else ""


def after(event: Event, deal: DealRecord) -> DealRecord:
    """The deal as the rest of a line finds it, before the line is filed."""
    return replace(deal, events=[(0, event)]) if event.heard_with == "events" else deal


def meant_here(meanings: Collection[Event], deal: DealRecord) -> Event | None:
    """Which of two events a line is, if its place in the deal tells."""
    events = {event.spellings[0]: event for event in meanings}
    if {*events} == {"discards", "plays"}:
        in_play = last_verb(deal) in ("plays", "trick")
        return events["plays" if in_play else "discards"]
    if len(events) == 2 and (hand := events.pop("holds", None)):
        return _hand_or_move(hand, events.popitem()[1], deal)
    return None


def _hand_or_move(hand: Event, move: Event, deal: DealRecord) -> Event | None:
    """`Anne gets K♥ 7♣` is her hand while the cards are being dealt, and a move after that."""
    has_one = any(vars(each)["player"] == vars(hand)["player"] for _, each in deal.hands)
    # Stakes are laid before the cards are dealt.
    if has_one or last_verb(deal) not in ("", "stakes"):
        return move
    if "plays" in move.spellings:
        # Several cards may as well be the first run.
        return move if "card" in vars(move) else None
    return hand
