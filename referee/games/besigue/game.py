"""Clauses on the packs, on renouncing and on winning in hand."""

from referee.engine import defines, permits
from referee.games.besigue.state import BesigueDeal
from referee.games.common.cards import PACK
from referee.games.common.events import Play
from referee.games.common.melding import WON_IN_HAND
from referee.table.cards import Cards, pack


@defines(PACK)
def a_pack_for_each_player(deal: BesigueDeal, *, ranks: tuple[str, ...]) -> Cards:
    return pack(ranks, len(deal.players))


@permits(Play)
def may_always_renounce(deal: BesigueDeal, play: Play) -> bool:
    return bool(deal.trick)


@defines(WON_IN_HAND)
def game_is_won_in_hand(deal: BesigueDeal) -> bool:
    return True
