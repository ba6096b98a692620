"""Prices that the source has lost or never gave, and that the players must agree."""

from referee.engine import SETTLEMENT, Amount, Dues, Remark, defines, pays
from referee.games.boston import questions as q
from referee.games.boston.events import ShowsHand
from referee.games.boston.payments import each_pays, result
from referee.games.boston.state import TRICKS, BostonDeal
from referee.table.cards import Cards, card


def keys(deal: BostonDeal, *items: str) -> list[str]:
    """The `agreed:` keys for the contract, or for one of its items, most specific first."""
    if not deal.bid:
        return []
    items = items or (("supported", "") if deal.supported else ("",))
    suits = (deal.suit_named(deal.bid), deal.colour_named(deal.bid), None)
    found = (filter(None, (deal.bid.contract, suit, item)) for item in items for suit in suits)
    distinct = dict.fromkeys(" ".join(words) for words in found)
    return sorted(distinct, key=lambda key: -key.count(" "))


def overtricks(deal: BostonDeal) -> int:
    """The bidding side's tricks beyond what it owes; negative where it falls short."""
    if not deal.contract:
        return 0
    duty = deal.contract.together if deal.supported else deal.contract.tricks
    return deal.tricks_made - (duty or 0)


def is_bid(deal: BostonDeal, contract: str) -> bool:
    return deal.bid is not None and deal.bid.contract == contract


def by_paris_card(deal: BostonDeal) -> bool:
    return deal.agreed.get("tariff") == "paris"


@defines(q.PRICE)
def price_is_lost(deal: BostonDeal, *, contract: str) -> Amount | None:
    return deal.figure(*keys(deal)) if is_bid(deal, contract) else None


@defines(q.OVERTRICK_PRICE)
def overtrick_price_is_lost(deal: BostonDeal, *, contract: str) -> Amount | None:
    return deal.figure(*keys(deal, "overtrick")) if is_bid(deal, contract) else None


@defines(q.PRICE)
def paris_price(deal: BostonDeal, *, contract: str) -> Amount | None:
    return price_is_lost(deal, contract=contract) if by_paris_card(deal) else None


@defines(q.OVERTRICK_PRICE)
def paris_overtrick(deal: BostonDeal, *, contract: str) -> Amount | None:
    return overtrick_price_is_lost(deal, contract=contract) if by_paris_card(deal) else None


def is_outside_the_tariff(deal: BostonDeal) -> bool:
    plain = deal.bid is not None and deal.colour_named(deal.bid) == "plain"
    return is_bid(deal, "independance-9") or (is_bid(deal, "independance-8") and plain)


@defines(q.PRICE)
def price_never_given(deal: BostonDeal) -> Amount | None:
    return deal.figure(*keys(deal)) if is_outside_the_tariff(deal) else None


@defines(q.OVERTRICK_PRICE)
def overtrick_price_never_given(deal: BostonDeal) -> Amount | None:
    return deal.figure(*keys(deal, "overtrick")) if is_outside_the_tariff(deal) else None


@defines(q.WINNINGS)
def agreed_price_and_overtricks(deal: BostonDeal) -> Amount:
    price, over = deal.ask(q.PRICE) or 0, overtricks(deal)
    return price + over * deal.ask(q.OVERTRICK_PRICE) if over else price


@defines(q.WINNINGS)
def slam_doubles_an_agreed_price(deal: BostonDeal) -> Amount | None:
    if by_paris_card(deal) or not deal.ask(q.SLAM):
        return None
    return 2 * agreed_price_and_overtricks(deal)


@defines(q.LOSSES)
def loser_pays_the_agreed_price(deal: BostonDeal) -> Amount | None:
    return deal.ask(q.PRICE)


def is_paris_slam(deal: BostonDeal) -> bool:
    return by_paris_card(deal) and deal.tricks_made == TRICKS


@defines(q.WINNINGS)
def paris_slam_of_partners(deal: BostonDeal) -> Amount | None:
    return deal.figure(*keys(deal, "slam")) if is_paris_slam(deal) and deal.supported else None


@defines(q.WINNINGS)
def paris_slam_alone(deal: BostonDeal) -> Amount | None:
    return deal.figure("boston-seul") if is_paris_slam(deal) and not deal.supported else None


@defines(q.WINNINGS)
def paris_slam_on_the_table(deal: BostonDeal) -> Amount | None:
    shown = any((shows.player,) == deal.declarers for shows in deal.happened(ShowsHand))
    return deal.figure("boston-sur-table") if is_paris_slam(deal) and shown else None


@defines(q.HONOURS)
def honours_of_trumps(deal: BostonDeal, *, ranks: tuple[str, ...]) -> Cards | None:
    return tuple(card(rank, deal.trump) for rank in ranks) if deal.trump else None


@defines(q.HONOURS_ARE_PAID)
def paris_card_pays_honours(deal: BostonDeal) -> bool | None:
    return (by_paris_card(deal) and not is_bid(deal, "independance-9")) or None


@defines(q.HONOURS_ARE_PAID)
def every_tariff_pays_honours(deal: BostonDeal) -> bool:
    return True


@defines(q.HONOURS_PRICE)
def paris_honours(deal: BostonDeal, held: int, *, contract: str, honours: int) -> Amount | None:
    if is_bid(deal, contract) and held == honours:
        return deal.figure(*keys(deal, f"{honours}-honours", "honours"))
    return None


@pays(SETTLEMENT)
def honours_go_with_the_contract(deal: BostonDeal) -> Dues:
    """Winners are paid for them; losers pay for them, as part of what they would have won."""
    if not deal.ask(q.HONOURS_ARE_PAID):
        return
    winners, losers = result(deal)
    holders = [deal.holder_of(honour) for honour in deal.ask(q.HONOURS)]
    if not (winners or losers) or not holders:
        return
    if None in holders:
        yield Remark("the log does not show who held the honours, so they are not paid")
    elif price := deal.ask(q.HONOURS_PRICE, sum(holder in deal.declarers for holder in holders)):
        yield from each_pays(deal, deal.defenders, winners, price)
        yield from each_pays(deal, losers, deal.defenders, price)
