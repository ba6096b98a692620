"""The computer's player of Whist."""

from referee.games.common.players import TrickPlayer
from referee.games.common.tricks import TrickDeal


class Player(TrickPlayer):
    def are_partners(self, deal: TrickDeal, one: str, other: str) -> bool:
        return deal.after[deal.after[one]] == other
