"""Clauses on a stake not taken, and on the cards left in hand."""

from referee.engine import (
    SETTLEMENT,
    Amount,
    Dues,
    Message,
    Payment,
    Remark,
    pays,
)
from referee.games.bog.events import Forgets
from referee.games.bog.state import FORGETTING, BogDeal
from referee.games.common.board import box
from referee.games.common.runs import CARD_PLAYED
from referee.table.counters import net


def _taken(deal: BogDeal, forgets: Forgets) -> Amount:
    """What the player has had so far for playing the card."""
    compartment = box(deal.forgotten(forgets) or "")
    dues = (entry.due for entry in deal.book if entry.moment in (CARD_PLAYED, FORGETTING))
    paid = (due for due in dues if isinstance(due, Payment) and compartment in due.accounts)
    return net(paid).get(forgets.player, 0)


@pays(FORGETTING)
def stake_not_taken_at_once_is_lost(deal: BogDeal, forgets: Forgets) -> Dues:
    if (card := deal.forgotten(forgets)) and (amount := _taken(deal, forgets)):
        yield Payment(forgets.player, box(card), amount)
    else:
        message = Message(
            "{player} has won nothing with that card, and so loses nothing", player=forgets.player
        )
        yield Remark(message)


@pays(SETTLEMENT)
def winner_is_paid_for_each_card_left(deal: BogDeal) -> Dues:
    if winner := deal.first_out:
        yield from (Payment(player, winner, deal.hands.count(player)) for player in deal.players)
