"""Clauses on tricks over and under, the slam, the revoke and the price of nine tricks."""

from referee.engine import Amount, defines
from referee.games.boston import questions as q
from referee.games.boston.prices import is_bid, keys, overtricks
from referee.games.boston.questions import Result
from referee.games.boston.state import TRICKS, BostonDeal
from referee.table.counters import share


@defines(q.OVERTRICK_PRICE)
def overtrick_adds_the_game(deal: BostonDeal) -> Amount | None:
    return deal.ask(q.PRICE) if is_bid(deal, "simple") else None


@defines(q.LOSSES)
def undertrick_adds_the_game(deal: BostonDeal) -> Amount | None:
    if not is_bid(deal, "simple"):
        return None
    game, under = deal.ask(q.PRICE) or 0, max(0, -deal.ask(q.OVERTRICKS))
    return game + under * game


@defines(q.SLAM)
def slam_of_partners_is_every_trick(deal: BostonDeal) -> bool | None:
    return (deal.supported and deal.tricks_made == TRICKS) or None


@defines(q.WINNINGS)
def slam_doubles_only_the_game(deal: BostonDeal) -> Amount | None:
    if not deal.ask(q.SLAM):
        return None
    return 2 * (deal.ask(q.PRICE) or 0) + overtricks(deal) * deal.ask(q.OVERTRICK_PRICE)


@defines(q.RESULT)
def other_side_wins_after_a_revoke(deal: BostonDeal) -> Result | None:
    if not (revokers := deal.faults and deal.guilty_of("revoke")):
        return None
    if revokers[0] in deal.declarers:
        return Result(losers=deal.declarers)
    return Result(winners=deal.declarers)


@defines(q.OVERTRICKS)
def tricks_are_agreed_after_a_revoke(deal: BostonDeal) -> Amount | None:
    if not (result := other_side_wins_after_a_revoke(deal)) or not deal.contract:
        return None
    if deal.contract.exact:
        return 0
    if bool(result.winners) == (overtricks(deal) >= 0):
        return None
    tricks = deal.figure("revoke-tricks")
    return tricks if result.winners else -tricks


@defines(q.PRICE)
def nine_in_proportion_to_eight(deal: BostonDeal, *, tricks: int) -> Amount | None:
    """A price agreed for nine tricks themselves comes first."""
    eight = deal.ask(q.CONTRACT, "independance-8") if is_bid(deal, "independance-9") else None
    if eight and deal.agreed.get("nine") == "proportional" and not deal.agreed.keys() & keys(deal):
        return share(tricks * deal.figure(*keys(deal, contract=eight.name)), eight.tricks)
    return None
