"""Clauses on what the dealer wins and loses."""

from referee.engine import SETTLEMENT, Dues, Gap, Payment, pays
from referee.games.lansquenet.state import OWN_CARD, LansquenetDeal


@pays(SETTLEMENT)
def every_card_is_seen(deal: LansquenetDeal) -> Dues:
    if None in deal.row:
        yield Gap("the log does not show every card, so the stakes cannot be settled")
    if deal.dealer_in_doubt:
        yield Gap("the log does not show who deals: add a 'dealer:' line")


@pays(SETTLEMENT)
def dealer_wins_on_each_paired_card(deal: LansquenetDeal) -> Dues:
    if deal.is_seen:
        for wager in filter(deal.is_won, deal.wagers):
            yield Payment(wager.player, deal.dealer, deal.stake(wager))


@pays(SETTLEMENT)
def dealer_loses_on_his_own_card(deal: LansquenetDeal, *, returns_wins: bool = False) -> Dues:
    if deal.is_seen and deal.ask(OWN_CARD):
        for wager in deal.wagers:
            if returns_wins or not deal.is_won(wager):
                yield Payment(deal.dealer, wager.player, deal.stake(wager))
