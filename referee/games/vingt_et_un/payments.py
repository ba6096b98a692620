"""Clauses on what the banker and the players pay each other."""

from referee.engine import SETTLEMENT, Dues, Payment, pays
from referee.games.common.banker import evens
from referee.games.common.showdown import not_shown
from referee.games.vingt_et_un.state import VingtEtUnDeal


@pays(SETTLEMENT)
def natural_is_paid(deal: VingtEtUnDeal, *, jetons: int) -> Dues:
    banker = deal.dealer
    # A banker who has neither drawn nor shown his hand may hold a natural himself.
    seen = deal.has_drawn(banker) or deal.strength(banker) is not None
    if seen and not deal.has_natural(banker):
        yield from (Payment(banker, p, jetons) for p in deal.punters if deal.has_natural(p))


@pays(SETTLEMENT)
def each_pays_the_bankers_natural(
    deal: VingtEtUnDeal, *, jetons: int, ties_are_void: bool = False
) -> Dues:
    if deal.has_natural(deal.dealer):
        for punter in deal.punters:
            if ties_are_void and deal.point(punter) is None:
                yield not_shown(punter)
            elif not (ties_are_void and deal.has_natural(punter)):
                yield Payment(punter, deal.dealer, jetons)


@pays(SETTLEMENT)
def bust_player_pays(deal: VingtEtUnDeal, *, jetons: int) -> Dues:
    if not deal.has_natural(deal.dealer):
        yield from (Payment(p, deal.dealer, jetons) for p in deal.punters if deal.is_bust(p))


@pays(SETTLEMENT)
def lower_points_pay_the_bankers(deal: VingtEtUnDeal, *, point: int, jetons: int) -> Dues:
    if deal.has_drawn(deal.dealer) and deal.point(deal.dealer) == point:
        for punter in deal.still_in():
            if deal.lead_over_banker(punter) < 0:
                yield Payment(punter, deal.dealer, jetons)


@pays(SETTLEMENT)
def bust_banker_pays_all_who_stood(deal: VingtEtUnDeal, *, jetons: int) -> Dues:
    if deal.is_bust(deal.dealer):
        for punter in deal.still_in():
            if deal.point(punter) is not None:
                yield Payment(deal.dealer, punter, jetons)


@pays(SETTLEMENT)
def higher_point_wins(deal: VingtEtUnDeal, *, below: int, jetons: int) -> Dues:
    point = deal.point(deal.dealer)
    if point is not None and point < below:
        for punter in deal.still_in():
            if lead := deal.lead_over_banker(punter):
                yield evens(deal, punter, lead, jetons)


@pays(SETTLEMENT)
def hands_are_laid_on_the_table(deal: VingtEtUnDeal) -> Dues:
    if not deal.has_natural(deal.dealer) and not all(map(deal.is_bust, deal.punters)):
        yield from (not_shown(p) for p in deal.playing if deal.strength(p) is None)
