"""Clauses on the players' counters."""

from referee.engine import Breach, judges, permits
from referee.games.vingt_et_un.events import Borrows, Replenishes
from referee.games.vingt_et_un.state import VingtEtUnDeal


@judges(Replenishes)
def no_fresh_counters(deal: VingtEtUnDeal, more: Replenishes) -> Breach | None:
    left = deal.left_with(more.player)
    if left is not None:
        return Breach(f"{more.player} still has {left} and may take no more counters")
    return None


@permits(Replenishes)
def ruined_player_may_go_on(deal: VingtEtUnDeal, more: Replenishes) -> bool:
    left = deal.left_with(more.player)
    return left is None or left <= 0


@judges(Borrows)
def lender_has_the_counters(deal: VingtEtUnDeal, loan: Borrows) -> Breach | None:
    left = deal.left_with(loan.lender)
    if left is not None and left < loan.count:
        return Breach(f"{loan.lender} has only {left} and cannot lend {loan.count}")
    return None
