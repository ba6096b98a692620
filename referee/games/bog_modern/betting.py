"""The clause on announcing a bogue."""

from referee.engine import permits
from referee.games.bog.state import BogDeal
from referee.games.common.vying import Bet


@permits(Bet)
def bogue_is_first_announced(deal: BogDeal, bet: Bet) -> bool:
    return not bet.amount and bet.player not in deal.spoken
