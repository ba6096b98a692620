"""What each account has won in a deal."""

from referee.engine import Amount
from referee.engine.judgement import Ruling
from referee.table.counters import net


def points_of(player: str) -> str:
    """The account that a player's points are kept in, apart from any counters."""
    return f"{player}'s points"


def won_in(ruling: Ruling) -> dict[str, Amount] | None:
    """What each account has won in a deal, in counters or points, if it can be priced."""
    change = net(ruling.payments)
    for player, points in ruling.scores:
        change[points_of(player)] = change.get(points_of(player), 0) + points
    return {account: won for account, won in change.items() if won} if ruling.priced else None
