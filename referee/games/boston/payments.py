"""Clauses on the stakes, and on who pays whom when the deal is over."""

from collections.abc import Iterable

from referee.engine import (
    FAULT,
    POOL,
    SETTLEMENT,
    STAKES,
    Amount,
    Dues,
    Fault,
    Gap,
    Payment,
    Remark,
    defines,
    pays,
)
from referee.games.boston import questions as q
from referee.games.boston.questions import Result
from referee.games.boston.state import WAITING, BostonDeal
from referee.table.counters import share


def each_pays(
    deal: BostonDeal, payers: Iterable[str], payees: Iterable[str], fiches: Amount
) -> Dues:
    amount = fiches * deal.ask(q.MULTIPLIER)
    return iter([Payment(payer, payee, amount) for payer in payers for payee in payees])


def result(deal: BostonDeal) -> Result:
    return deal.ask(q.RESULT) if deal.is_played else Result()


def revokers(deal: BostonDeal) -> list[str]:
    """The partners who have revoked."""
    if not deal.faults or not deal.supported or not deal.is_played:
        return []
    return [player for player in deal.guilty_of("revoke") if player in deal.declarers]


@defines(q.STAKE)
def stake_into_an_empty_corbeille(deal: BostonDeal, *, fiches: int) -> Amount | None:
    return None if deal.pool else stake_at_every_deal(deal, fiches=fiches)


@defines(q.STAKE)
def stake_at_every_deal(deal: BostonDeal, *, fiches: int) -> Amount:
    return deal.figure("stake") if "stake" in deal.agreed else fiches


@pays(STAKES)
def the_others_stake(deal: BostonDeal) -> Dues:
    stake = deal.ask(q.STAKE)
    return iter([Payment(player, POOL, stake) for player in deal.others(deal.dealer)])


@pays(STAKES)
def dealer_adds_his_stake(deal: BostonDeal) -> Dues:
    yield Payment(deal.dealer, POOL, deal.ask(q.STAKE))


@pays(SETTLEMENT)
def all_pass_doubles_the_corbeille(deal: BostonDeal) -> Dues:
    if not deal.bid and len(deal.passed) == len(deal.players):
        part = share(deal.pool, len(deal.players))
        yield from (Payment(player, POOL, part) for player in deal.players)


@defines(q.DUTY)
def bidder_owes_his_bid(deal: BostonDeal, player: str) -> int | None:
    return deal.contract.tricks if deal.contract and player == deal.declarers[0] else None


@defines(q.DUTY)
def supporter_owes(deal: BostonDeal, player: str, *, tricks: int) -> int | None:
    return tricks if player in deal.declarers[1:] else None


@defines(q.RESULT)
def lone_player_wins_or_loses_alone(deal: BostonDeal) -> Result | None:
    if deal.supported or not deal.contract:
        return None
    made, duty = deal.tricks_made, deal.ask(q.DUTY, deal.declarers[0])
    done = made == duty if deal.contract.exact else made >= duty
    return Result(winners=deal.declarers) if done else Result(losers=deal.declarers)


def has_its_tricks(deal: BostonDeal) -> bool:
    """Whether a partnership has the tricks that it owes together."""
    return deal.contract is not None and deal.tricks_made >= (deal.contract.together or 0)


@defines(q.RESULT)
def partners_win_or_lose_together(deal: BostonDeal) -> Result | None:
    if not deal.supported:
        return None
    return Result(winners=deal.declarers) if has_its_tricks(deal) else Result(losers=deal.declarers)


@defines(q.RESULT)
def partner_short_of_his_count_loses_alone(deal: BostonDeal) -> Result | None:
    if not deal.supported:
        return None
    short = tuple(p for p in deal.declarers if deal.tricks[p] < deal.ask(q.DUTY, p))
    return Result(losers=short) if len(short) == 1 else None


@defines(q.RESULT)
def partner_short_of_his_count_bears_a_failure(deal: BostonDeal) -> Result | None:
    return None if has_its_tricks(deal) else partner_short_of_his_count_loses_alone(deal)


@defines(q.CORBEILLE)
def corbeille_holds_the_stakes(deal: BostonDeal) -> Amount:
    return deal.pool


@pays(SETTLEMENT)
def winners_take_the_corbeille(deal: BostonDeal) -> Dues:
    if winners := result(deal).winners:
        part = share(deal.ask(q.CORBEILLE), len(winners))
        yield from (Payment(POOL, winner, part) for winner in winners)


@pays(SETTLEMENT)
def each_opponent_pays_the_winners(deal: BostonDeal) -> Dues:
    if winners := result(deal).winners:
        yield from each_pays(deal, deal.defenders, winners, deal.ask(q.WINNINGS) or 0)


@pays(SETTLEMENT)
def losers_pay_each_opponent(deal: BostonDeal) -> Dues:
    if losers := result(deal).losers:
        yield from each_pays(deal, losers, deal.defenders, deal.ask(q.LOSSES) or 0)


@pays(SETTLEMENT)
def losers_make_the_bete(deal: BostonDeal) -> Dues:
    if losers := result(deal).losers:
        corbeille, part = deal.ask(q.BETE_GOES_TO), share(deal.pool, len(losers))
        yield from (Payment(loser, corbeille, part) for loser in losers)


@pays(SETTLEMENT)
def defenders_take_corbeille_and_bete(deal: BostonDeal) -> Dues:
    if result(deal).losers:
        part = share(deal.pool, len(deal.defenders))
        for corbeille in POOL, deal.ask(q.BETE_GOES_TO):
            yield from (Payment(corbeille, defender, part) for defender in deal.defenders)


@pays(SETTLEMENT)
def consolation_from_a_partner_who_loses_alone(deal: BostonDeal, *, fiches: int) -> Dues:
    if deal.supported and len(losers := result(deal).losers) == 1:
        yield from each_pays(deal, losers, deal.defenders, fiches)


@pays(SETTLEMENT)
def consolation_from_every_loser(deal: BostonDeal, *, fiches: int) -> Dues:
    if losers := result(deal).losers:
        yield from each_pays(deal, losers, deal.defenders, fiches)


@pays(SETTLEMENT)
def each_pays_the_holder_of_the_boston(deal: BostonDeal, *, fiches: int) -> Dues:
    if not deal.is_played or not deal.boston:
        return
    if holder := deal.holder_of(deal.boston):
        yield from each_pays(deal, deal.others(holder), [holder], fiches)
    else:
        message = f"the log does not show who held the boston, {deal.boston}, so it is not paid"
        yield Remark(message, left_out=fiches * deal.ask(q.MULTIPLIER))


@pays(SETTLEMENT)
def boston_is_paid_double_in_belle(deal: BostonDeal, *, fiches: int) -> Dues:
    in_belle = deal.bid is not None and deal.colour_named(deal.bid) == "belle"
    return each_pays_the_holder_of_the_boston(deal, fiches=2 * fiches if in_belle else fiches)


@defines(q.RESULT)
def revoking_partnership_wins_nothing(deal: BostonDeal) -> Result | None:
    return Result() if revokers(deal) else None


@pays(SETTLEMENT)
def revoker_makes_a_bete(deal: BostonDeal) -> Dues:
    for revoker in revokers(deal):
        if has_its_tricks(deal):
            yield Payment(revoker, deal.ask(q.BETE_GOES_TO), deal.pool)


@pays(SETTLEMENT)
def revoker_pays_for_a_failure(deal: BostonDeal, *, fiches: int, compound: bool = False) -> Dues:
    """With `compound`, the second bête matches the corbeille and the first bête together."""
    if not (guilty := revokers(deal)) or has_its_tricks(deal):
        return
    yield from (Payment(POOL, defender, share(deal.pool, 2)) for defender in deal.defenders)
    for revoker in guilty:
        yield Payment(revoker, deal.ask(q.BETE_GOES_TO), deal.pool)
        yield Payment(revoker, deal.ask(q.BETE_GOES_TO), 2 * deal.pool if compound else deal.pool)
    yield from each_pays(deal, guilty, deal.defenders, (deal.ask(q.LOSSES) or 0) + fiches)


@pays(FAULT)
def other_revokes_cost_what_is_agreed(deal: BostonDeal, fault: Fault) -> Dues:
    if fault.name != "revoke" or (deal.supported and fault.player in deal.declarers):
        return
    if "revoke" in deal.agreed:
        opponents = deal.defenders if fault.player in deal.declarers else deal.declarers
        yield from each_pays(deal, [fault.player], opponents, deal.figure("revoke"))
    else:
        message = "the source prices only a partner's revoke: add 'agreed: revoke = N' to the log"
        yield Gap(message, needs="revoke", undetermined=False)


@defines(q.BETE_GOES_TO)
def bete_waits_by_agreement(deal: BostonDeal) -> str | None:
    return WAITING if deal.agreed.get("betes") == "deferred" else None


@pays(STAKES)
def waiting_betes_fill_an_empty_corbeille(deal: BostonDeal) -> Dues:
    if not deal.pool and WAITING in deal.balance:
        yield Payment(WAITING, POOL, deal.balance[WAITING])


@defines(q.STAKE)
def no_stake_while_betes_wait(deal: BostonDeal) -> int | None:
    return 0 if deal.balance.get(WAITING) else None
