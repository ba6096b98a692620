"""The clause on the stakes."""

from collections.abc import Mapping

from referee.engine import STAKES, Dues, Payment, pays
from referee.games.common.board import box
from referee.games.nain_jaune.state import NainJauneDeal
from referee.table.cards import Card


@pays(STAKES)
def each_stakes_on_every_box(deal: NainJauneDeal, *, jetons: Mapping[Card, int]) -> Dues:
    for card, stake in jetons.items():
        yield from (Payment(player, box(card), stake) for player in deal.players)
