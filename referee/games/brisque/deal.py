"""Clauses on the dealing."""

from referee.engine import Breach, Message, judges
from referee.games.brisque.state import BrisqueDeal
from referee.games.common.cards import HAND_SIZE
from referee.games.common.events import Deals


@judges(Deals)
def dealt_in_rounds(deal: BrisqueDeal, deals: Deals, *, rounds: int) -> Breach | None:
    size = deal.ask(HAND_SIZE, deals.player)
    if deals.player != deal.dealer:
        message = Message(
            "it is {due}'s turn to deal, not {player}'s", due=deal.dealer, player=deals.player
        )
        return Breach(message)
    if len(deals.rounds) != rounds or sum(deals.rounds) != size or not all(deals.rounds):
        message = Message(
            "{count} cards are dealt to each, in {rounds} rounds", count=size, rounds=rounds
        )
        return Breach(message)
    return None
