"""The clause on calling a run."""

from referee.engine import Breach, Message, judges
from referee.games.nain_jaune.events import Lacks
from referee.games.nain_jaune.state import NainJauneDeal


@judges(Lacks)
def names_the_card_that_he_lacks(deal: NainJauneDeal, call: Lacks) -> Breach | None:
    player, last = call.player, deal.played[-1].card
    if not any(call.missing in (card, card.rank) for card in deal.wanted):
        message = Message("{card} does not follow {last}", card=call.missing, last=last)
        return Breach(message, stands_as="false call")
    for card in deal.wanted:
        if card in deal.hands[player]:
            message = Message(
                "{player} holds {card}, which must follow {last}",
                player=player,
                card=card,
                last=last,
            )
            return Breach(message, stands_as="false call")
    return None
