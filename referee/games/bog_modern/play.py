"""The clause on changing suit."""

from referee.engine import Breach, Message, judges
from referee.games.bog.state import BogDeal
from referee.games.common.events import Play


@judges(Play)
def another_suit_follows_the_top_card(deal: BogDeal, play: Play) -> Breach | None:
    suit = play.card.suit
    ended = deal.played and not deal.wanted and deal.played[-1].card.suit is suit
    if ended and any(card.suit is not suit for card in deal.hands[play.player]):
        message = Message(
            "{player} has ended {suit} and must choose another suit", player=play.player, suit=suit
        )
        return Breach(message, stands_as="same suit")
    return None
