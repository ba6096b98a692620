"""Clauses on the count in play, repic and pic, the cards and the capot."""

from referee.engine import Dues, Remark, Score, defines, pays, permits
from referee.games.common.drawing import PLAYED_OUT
from referee.games.common.events import Play
from referee.games.piquet import questions as q
from referee.games.piquet.state import PiquetDeal


@pays(q.IN_HAND)
def repic(deal: PiquetDeal, *, reaching: int, adds: int) -> Dues:
    for player in deal.players if not deal.scores(q.IN_HAND) else ():
        if deal.made(player) >= reaching and not deal.made(deal.after[player]):
            yield Score(player, adds)


@pays(q.LED)
def lead_scores(deal: PiquetDeal, lead: Play, *, points: int, ranks: tuple[str, ...]) -> Dues:
    if lead.card.rank in ranks:
        yield Score(lead.player, points)


@pays(q.WON)
def winning_the_others_lead_scores(
    deal: PiquetDeal, winner: str, *, points: int, ranks: tuple[str, ...]
) -> Dues:
    reply = deal.taken[-1][-1]
    if reply.player == winner and reply.card.rank in ranks:
        yield Score(reply.player, points)


@pays(PLAYED_OUT)
def count_needs_the_cards_played(deal: PiquetDeal) -> Dues:
    if len(deal.taken) < deal.trick_count:
        yield Remark(
            "a count of tricks does not give the points in play or a pic: they are left out; "
            "in place of the counts, write 'trick: CARDS' for each trick"
        )


@pays(q.WON)
def last_trick_scores(deal: PiquetDeal, winner: str, *, points: int) -> Dues:
    if len(deal.taken) == deal.trick_count and not deal.ask(q.NO_LAST):
        yield Score(winner, points)


@pays(q.IN_PLAY)
def pic(deal: PiquetDeal, *, reaching: int, counts: int) -> Dues:
    for player in deal.players if not deal.scores(q.IN_HAND, q.IN_PLAY) else ():
        if (
            deal.made(player) >= reaching
            and deal.ask(q.MAY_PIC, player)
            and not deal.ask(q.STOPS_PIC, deal.after[player])
        ):
            yield Score(player, counts - reaching)


@defines(q.STOPS_PIC)
def any_point_stops_the_pic(deal: PiquetDeal, opponent: str) -> bool:
    return deal.made(opponent) > 0


@defines(q.STOPS_PIC)
def first_lead_precedes_youngers_declarations(deal: PiquetDeal, opponent: str) -> bool | None:
    led = deal.scores(q.LED)
    first_point = len(deal.played) <= len(deal.players) and led and not deal.scores(q.WON)
    return deal.made(opponent, q.EXCHANGED) > 0 if first_point else None


@defines(q.MAY_PIC)
def only_elder_makes_a_pic(deal: PiquetDeal, player: str) -> bool:
    return player == deal.eldest


@pays(PLAYED_OUT)
def the_cards(deal: PiquetDeal, *, tricks: int, points: int) -> Dues:
    for player in deal.players:
        if deal.tricks[player] >= tricks and not deal.ask(q.NO_CARDS):
            yield Score(player, points)


@defines(q.CAPOT)
def capot_is_worth(deal: PiquetDeal, *, points: int) -> int:
    return points


@pays(PLAYED_OUT)
def all_the_tricks_are_a_capot(deal: PiquetDeal) -> Dues:
    if deal.capot_by:
        yield Score(deal.capot_by, deal.ask(q.CAPOT))


@defines(q.NO_CARDS)
def capot_replaces_the_cards(deal: PiquetDeal) -> bool | None:
    return bool(deal.capot_by) or None


@defines(q.NO_LAST)
def capot_has_no_further_point_for_last(deal: PiquetDeal) -> bool | None:
    return bool(deal.capot_by) or None


@permits(Play)
def grand_coup(deal: PiquetDeal, play: Play, *, points: int) -> bool:
    """The last card of a capot that brings the deal to so many points."""
    leader = deal.after[play.player]
    if not deal.trick or deal.tricks[leader] != deal.trick_count - 1:
        return False
    capot = not deal.beats(play.card, deal.trick[0].card)
    return capot and deal.made(leader) + deal.ask(q.CAPOT) == points
