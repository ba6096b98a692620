"""Clauses on what Fontainebleau does without: the turn-up and the belle."""

from referee.engine import Breach, Caution, Event, Message, judges
from referee.games.boston.events import Belle, Bid, TakesTurnUp, TurnsUpEarly
from referee.games.boston.state import BostonDeal
from referee.games.common.events import Trump, TurnUp


@judges(TurnUp, Trump, TakesTurnUp, TurnsUpEarly)
def no_card_is_turned_up(deal: BostonDeal, event: Event) -> Caution:
    return Caution("no card is turned up in this game, so the line is not used")


@judges(Belle)
def no_suit_is_belle(deal: BostonDeal, header: Belle) -> Caution:
    return Caution("there is no belle in this game, so the line is not used")


@judges(Bid)
def no_bid_in_belle_or_petite(deal: BostonDeal, bid: Bid) -> Breach | None:
    if bid.suit in ("belle", "petite"):
        message = Message(
            "there is no belle or petite, so {player} must name a suit", player=bid.player
        )
        return Breach(message)
    return None
