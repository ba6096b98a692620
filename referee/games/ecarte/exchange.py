"""Clauses on asking for cards, and on the discards."""

from referee.engine import Breach, Message, Move, judges, permits
from referee.games.common.events import Discard, Play, Took
from referee.games.ecarte.events import Accepts, Answer, HidesDiscard, Proposes, Refuses
from referee.games.ecarte.state import EcarteDeal


@judges(Proposes)
def eldest_proposes_before_leading(deal: EcarteDeal, proposal: Proposes) -> Breach | None:
    if proposal.player != deal.eldest or deal.in_tricks:
        message = Message(
            "only {eldest} may ask for cards, and only before leading", eldest=deal.eldest
        )
        return Breach(message)
    return None


@judges(Proposes, Play, Took)
def proposal_is_seen_through(deal: EcarteDeal, act: Proposes | Play | Took) -> Breach | None:
    """A score sheet need not give the discards."""
    ends = not isinstance(act, Proposes)
    if isinstance(deal.last, Proposes):
        message = Message("{dealer} has yet to accept or refuse", dealer=deal.dealer)
        return Breach(message, ends_deal=ends)
    if isinstance(deal.last, Accepts) and not isinstance(act, Took):
        message = Message("{eldest} has asked for cards and must discard", eldest=deal.eldest)
        return Breach(message, ends_deal=ends)
    return None


@permits(Proposes)
def eldest_may_ask_again(deal: EcarteDeal, proposal: Proposes) -> bool:
    return deal.exchanges > 0


@judges(Answer)
def dealer_grants_or_refuses(deal: EcarteDeal, answer: Answer) -> Breach | None:
    if answer.player != deal.dealer or not isinstance(deal.last, Proposes):
        message = Message(
            "it is for {dealer} to answer, when {eldest} asks for cards",
            dealer=deal.dealer,
            eldest=deal.eldest,
        )
        return Breach(message)
    return None


@judges(Proposes, Discard)
def refusal_ends_the_exchanges(deal: EcarteDeal, move: Move) -> Breach | None:
    if isinstance(deal.last, Refuses):
        message = Message("{dealer} has refused, so no more cards are given", dealer=deal.dealer)
        return Breach(message)
    return None


@judges(Discard)
def eldest_exchanges_and_then_the_dealer(deal: EcarteDeal, discard: Discard) -> Breach | None:
    if deal.in_tricks:
        return Breach("no cards are exchanged once play has begun")
    if discard.player == deal.eldest:
        if discard.count:
            return None
        return Breach(Message("{eldest} must discard at least one card", eldest=deal.eldest))
    if not isinstance(deal.last, Discard) or deal.last.player != deal.eldest:
        message = Message(
            "{dealer} discards only after {eldest}, and once each time",
            dealer=deal.dealer,
            eldest=deal.eldest,
        )
        return Breach(message)
    return None


@judges(Accepts)
def no_grant_from_a_spent_talon(deal: EcarteDeal, grant: Accepts, *, kept: int) -> Breach | None:
    if deal.talon_left <= kept:
        return Breach("the talon can give no more cards")
    return None


@judges(HidesDiscard)
def discard_lies_face_up(deal: EcarteDeal, lapse: HidesDiscard) -> Breach:
    return Breach(Message("{player} must lay the discard face up", player=lapse.player))
