"""The clause on the stakes."""

from collections.abc import Mapping

from referee.engine import STAKES, Dues, pays
from referee.games.common.board import box
from referee.games.nain_jaune.state import NainJauneDeal
from referee.table.cards import Card
from referee.table.counters import between


@pays(STAKES)
def each_stakes_on_every_box(deal: NainJauneDeal, *, jetons: Mapping[Card, int]) -> Dues:
    for card, stake in jetons.items():
        yield from between(deal.players, (box(card),), stake)
