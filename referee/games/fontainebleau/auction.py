"""Clauses on the picolo, and on a misère in the corresponding suit."""

from referee.engine import Breach, Question, defines, judges
from referee.games.boston import questions as q
from referee.games.boston.auction import does_not_beat
from referee.games.boston.events import Bid
from referee.games.boston.questions import Contract
from referee.games.boston.state import BostonDeal

CORRESPONDS = Question[bool]("whether a bid's suit corresponds to that of another", True)


@defines(q.CONTRACT)
def picolo(deal: BostonDeal, name: str, *, tricks: int) -> Contract | None:
    return Contract(name, tricks, exact=True) if name == "picolo" else None


@judges(Bid)
def overcalls_in_the_corresponding_suit(
    deal: BostonDeal, bid: Bid, *, contract: str, over: str
) -> Breach | None:
    standing = deal.bid
    if not standing or (bid.contract, standing.contract) != (contract, over):
        return None
    if not deal.ask(CORRESPONDS, bid, standing):
        return does_not_beat(bid, standing)
    return None


@defines(CORRESPONDS)
def no_lower_suit_corresponds(deal: BostonDeal, bid: Bid, standing: Bid) -> bool:
    return deal.ask(q.SUIT_RANK, bid) >= deal.ask(q.SUIT_RANK, standing)


@defines(CORRESPONDS)
def only_the_same_suit_corresponds(deal: BostonDeal, bid: Bid, standing: Bid) -> bool:
    return deal.ask(q.SUIT_RANK, bid) == deal.ask(q.SUIT_RANK, standing)
