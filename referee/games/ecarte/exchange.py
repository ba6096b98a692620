"""Clauses on asking for cards, and on the discards."""

from referee.engine import Breach, Move, judges, permits
from referee.games.common.events import Discard, Play, Took
from referee.games.ecarte.events import Accepts, Answer, HidesDiscard, Proposes, Refuses
from referee.games.ecarte.state import EcarteDeal


@judges(Proposes)
def eldest_proposes_before_leading(deal: EcarteDeal, proposal: Proposes) -> Breach | None:
    if proposal.player != deal.eldest or deal.in_tricks:
        return Breach(f"only {deal.eldest} may ask for cards, and only before leading")
    return None


@judges(Proposes, Play, Took)
def proposal_is_seen_through(deal: EcarteDeal, act: Proposes | Play | Took) -> Breach | None:
    """A score sheet need not give the discards."""
    ends = not isinstance(act, Proposes)
    if isinstance(deal.last, Proposes):
        return Breach(f"{deal.dealer} has yet to accept or refuse", ends_deal=ends)
    if isinstance(deal.last, Accepts) and not isinstance(act, Took):
        return Breach(f"{deal.eldest} has asked for cards and must discard", ends_deal=ends)
    return None


@permits(Proposes)
def eldest_may_ask_again(deal: EcarteDeal, proposal: Proposes) -> bool:
    return deal.exchanges > 0


@judges(Answer)
def dealer_grants_or_refuses(deal: EcarteDeal, answer: Answer) -> Breach | None:
    if answer.player != deal.dealer or not isinstance(deal.last, Proposes):
        return Breach(f"it is for {deal.dealer} to answer, when {deal.eldest} asks for cards")
    return None


@judges(Proposes, Discard)
def refusal_ends_the_exchanges(deal: EcarteDeal, move: Move) -> Breach | None:
    if isinstance(deal.last, Refuses):
        return Breach(f"{deal.dealer} has refused, so no more cards are given")
    return None


@judges(Discard)
def eldest_exchanges_and_then_the_dealer(deal: EcarteDeal, discard: Discard) -> Breach | None:
    if deal.in_tricks:
        return Breach("no cards are exchanged once play has begun")
    if discard.player == deal.eldest:
        return None if discard.count else Breach(f"{deal.eldest} must discard at least one card")
    if not isinstance(deal.last, Discard) or deal.last.player != deal.eldest:
        return Breach(f"{deal.dealer} discards only after {deal.eldest}, and once each time")
    return None


@judges(Accepts)
def no_grant_from_a_spent_talon(deal: EcarteDeal, grant: Accepts, *, kept: int) -> Breach | None:
    if deal.talon_left <= kept:
        return Breach("the talon can give no more cards")
    return None


@judges(HidesDiscard)
def discard_lies_face_up(deal: EcarteDeal, lapse: HidesDiscard) -> Breach:
    return Breach(f"{lapse.player} must lay the discard face up")
