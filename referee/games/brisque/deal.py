"""Clauses on the dealing."""

from referee.engine import Breach, judges
from referee.games.brisque.state import BrisqueDeal
from referee.games.common.cards import HAND_SIZE
from referee.games.common.events import Deals


@judges(Deals)
def dealt_in_rounds(deal: BrisqueDeal, deals: Deals, *, rounds: int) -> Breach | None:
    size = deal.ask(HAND_SIZE, deals.player)
    if deals.player != deal.dealer:
        return Breach(f"it is {deal.dealer}'s turn to deal, not {deals.player}'s")
    if len(deals.rounds) != rounds or sum(deals.rounds) != size or not all(deals.rounds):
        return Breach(f"{size} cards are dealt to each, in {rounds} rounds")
    return None
