"""The clause on the cards left in hand."""

from referee.engine import SETTLEMENT, Dues, Gap, Message, Payment, pays
from referee.games.bog.state import BogDeal
from referee.games.common.board import BOARD


@pays(SETTLEMENT)
def winner_is_paid_for_each_card_but_aces(deal: BogDeal, *, pictured: bool = False) -> Dues:
    aces = [card for card in (deal.ask(BOARD) if pictured else deal.pack) if card.rank == "A"]
    for player in deal.players:
        free = [ace for ace in aces if deal.hands.may_hold(player, ace)]
        if any(ace not in deal.hands[player] for ace in free):
            message = Message(
                "{player} may be left with an ace: "
                "add '{player} shows CARDS' at the end of the deal",
                player=player,
            )
            yield Gap(message)
        elif deal.first_out:
            yield Payment(player, deal.first_out, deal.hands.count(player) - len(free))
