"""What the Russian text leaves open in the play, if nothing is borrowed."""

from referee.engine import SETTLEMENT, Dues, Gap, Message, pays
from referee.games.boston.state import BostonDeal


@pays(SETTLEMENT)
def duty_to_trump_is_unknown(deal: BostonDeal) -> Dues:
    """A player who threw away and afterwards played a trump could have trumped."""
    threw_away: set[str] = set()
    for trick in deal.taken:
        for play in trick:
            suit = deal.suit_of[play.card]
            if suit is deal.trump and play.player in threw_away:
                message = Message(
                    "{player} did not trump, and the source does not say if one must",
                    player=play.player,
                )
                yield Gap(message)
                return
            if suit not in (deal.trump, deal.suit_of[trick[0].card]):
                threw_away.add(play.player)
