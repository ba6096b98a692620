"""Clauses on the points for revokes, tricks and honours."""

from collections.abc import Iterator

from referee.engine import (
    Amount,
    Breach,
    Dues,
    Message,
    Moment,
    Payment,
    Remark,
    defines,
    judges,
    pays,
)
from referee.games.common.going_out import GAME
from referee.games.whist import questions as q
from referee.games.whist.events import Honours
from referee.games.whist.questions import Side
from referee.games.whist.state import WhistDeal
from referee.table.cards import card


@defines(q.COUNTING)
def revokes_then_tricks_then_honours(deal: WhistDeal) -> tuple[Moment, ...]:
    return q.REVOKES, q.TRICKS, q.HONOURS


@defines(q.MARKED)
def losers_mark_no_more(deal: WhistDeal, side: Side, points: int) -> int | None:
    return 0 if deal.winners and deal.winners != side else None


@defines(q.PUNISHED)
def every_revoke_is_punished(deal: WhistDeal, player: str) -> bool:
    return True


@pays(q.REVOKES)
def revoke_gives_the_opponents(deal: WhistDeal, *, points: int) -> Dues:
    for side in deal.sides:
        if revokes := deal.revokes_of(deal.against(side)):
            yield from deal.marks(side, revokes * points)


@defines(q.MARKED)
def revokers_stop_short_of_game(deal: WhistDeal, side: Side, points: int) -> Amount | None:
    room = deal.ask(GAME) - 1 - deal.points[side[0]]
    return room if points > room and deal.revokes_of(side) else None


@pays(q.TRICKS)
def point_for_each_trick_over(deal: WhistDeal, *, tricks: int) -> Dues:
    for side in deal.sides:
        if deal.tricks_of(side) > tricks:
            yield from deal.marks(side, deal.tricks_of(side) - tricks)


@defines(q.HONOUR_RANKS)
def honours_are(deal: WhistDeal, *, ranks: tuple[str, ...]) -> tuple[str, ...]:
    return ranks


def _honours_shown(deal: WhistDeal, side: Side) -> int:
    """The fewest honours that the side can have had, by its cards and by the counts logged."""
    trump, ranks = deal.trump, deal.ask(q.HONOUR_RANKS)
    held = sum(deal.holder_of(card(rank, trump)) in side for rank in ranks) if trump else 0
    counts = (c.honours if c.player in side else len(ranks) - c.honours for c in deal.honours)
    return max([held, *counts])


@judges(Honours)
def honours_are_counted_as_dealt(deal: WhistDeal, claim: Honours) -> Breach | None:
    side = deal.side_of(claim.player)
    most = len(deal.ask(q.HONOUR_RANKS)) - _honours_shown(deal, deal.against(side))
    if not _honours_shown(deal, side) <= claim.honours <= most:
        message = Message(
            "{player}'s side cannot have had {honours} of the honours",
            player=claim.player,
            honours=claim.honours,
        )
        return Breach(message)
    return None


@defines(q.FOR_HONOURS)
def honours_are_worth(deal: WhistDeal, side: Side, held: int, *, three: int, four: int) -> int:
    return {3: three, 4: four}.get(held, 0)


@defines(q.FOR_HONOURS)
def no_honours_at_the_puits(deal: WhistDeal, side: Side, held: int) -> int | None:
    return 0 if deal.ask(q.AT_PUITS, side) else None


def _honours(deal: WhistDeal) -> Iterator[tuple[Side, int]]:
    for side in deal.sides:
        if worth := deal.ask(q.FOR_HONOURS, side, _honours_shown(deal, side)):
            yield side, worth


def _honours_unseen(deal: WhistDeal) -> Dues:
    if sum(_honours_shown(deal, side) for side in deal.sides) < len(deal.ask(q.HONOUR_RANKS)):
        yield Remark(
            "the log does not place every honour; only those that it shows are counted: "
            "add 'PLAYER honours N' for each side that had any, above the counts of tricks"
        )


@pays(q.HONOURS)
def honours_count_to_game(deal: WhistDeal) -> Dues:
    yield from _honours_unseen(deal)
    for side, worth in _honours(deal):
        yield from deal.marks(side, worth)


@pays(q.HONOURS)
def honours_are_paid_apart(deal: WhistDeal) -> Dues:
    yield from _honours_unseen(deal)
    for side, worth in _honours(deal):
        for payer, payee in zip(deal.against(side), side, strict=False):
            yield Payment(payer, payee, worth)
