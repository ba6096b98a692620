"""Clauses on the pool, which is emptied at every deal that is played."""

from referee.engine import Amount, Caution, defines, judges
from referee.games.boston import questions as q
from referee.games.boston.events import Cumulates
from referee.games.boston.stakes import stake_at_every_deal
from referee.games.boston.state import BostonDeal


@defines(q.STAKE)
def stake_once_the_pool_is_taken(deal: BostonDeal, *, fiches: int) -> Amount | None:
    """An odd fiche or two, left over from sharing, is no pool to play for."""
    return stake_at_every_deal(deal, fiches=fiches) if deal.pool < len(deal.players) else None


@defines(q.PART)
def odd_fiches_stay(deal: BostonDeal, amount: Amount) -> Amount:
    return amount // len(deal.defenders)


@judges(Cumulates)
def no_bete_waits(deal: BostonDeal, request: Cumulates) -> Caution:
    return Caution("bêtes are taken at once in this game, so there is nothing to cumulate")
