"""The clause on the hands."""

from collections.abc import Mapping

from referee.engine import defines
from referee.games.common.cards import HAND_SIZE
from referee.games.nain_jaune.state import NainJauneDeal


@defines(HAND_SIZE)
def hands_go_by_the_number_of_players(
    deal: NainJauneDeal, player: str, *, cards: Mapping[int, int]
) -> int | None:
    return cards.get(len(deal.players))
