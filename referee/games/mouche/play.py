"""Clauses on the play of the cards, beyond the common duties."""

from referee.engine import Breach, Message, judges, permits
from referee.games.common.events import Play
from referee.games.common.play import could_have_headed, winning
from referee.games.common.trumps import faces_a_ruff
from referee.games.mouche.state import MoucheDeal


@judges(Play)
def must_beat_the_lead(deal: MoucheDeal, play: Play) -> Breach | None:
    if play.card.suit is not deal.suit_led or winning(deal).card.suit is not deal.suit_led:
        return None
    lead = deal.trick[0].card
    could = any(deal.beats(card, lead) for card in deal.holding(play.player, deal.suit_led))
    if could and not deal.beats(play.card, lead):
        message = Message("{player} can beat {card} and must", player=play.player, card=lead)
        return Breach(message, stands_as="underplay")
    return None


@permits(Play)
def may_keep_a_card_that_cannot_win(deal: MoucheDeal, play: Play) -> bool:
    if play.card.suit is not deal.suit_led or could_have_headed(deal, play):
        return False
    keeps = any(deal.beats(card, play.card) for card in deal.holding(play.player, deal.suit_led))
    return keeps and not deal.beats(play.card, winning(deal).card)


@permits(Play)
def any_trump_will_do(deal: MoucheDeal, play: Play) -> bool:
    return play.card.suit is deal.trump and faces_a_ruff(deal, play.player)
