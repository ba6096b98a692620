"""Games of tricks in which a turned card makes trumps: the state, and its clauses."""

from collections.abc import Iterable
from random import Random

from referee.engine import Breach, Event, Message, Question, Unreadable, defines, judges
from referee.games.common.events import Play, Trump, TurnUp
from referee.games.common.play import winning
from referee.games.common.tricks import TrickDeal
from referee.table.cards import Suit

TRUMP = Question[Suit | None]("the suit of trumps", None)


class TurnUpDeal(TrickDeal):
    events = (*TrickDeal.events, TurnUp, Trump)

    def begin(self) -> None:
        super().begin()
        self.set_trump(self.ask(TRUMP))

    def trick_taken(self, winner: str) -> None:
        if not self.turned and len({play.card.suit for play in self.taken[-1]}) > 1:
            raise Unreadable(
                "nothing shows who takes this trick: "
                "add 'turn-up: CARD' or 'trump: SUIT' at the head of the deal"
            )
        super().trick_taken(winner)

    def shuffle(self, rng: Random) -> Iterable[Event]:
        hands, talon = self.shuffled(rng)
        return [TurnUp(talon.pop()), *hands]


@defines(TRUMP)
def turn_up_makes_trumps(deal: TrickDeal) -> Suit | None:
    return deal.turned


def faces_a_ruff(deal: TrickDeal, player: str) -> bool:
    """Whether the trick is trumped already, and the player cannot follow suit either."""
    if deal.suit_led in (None, deal.trump) or deal.has(player, deal.suit_led):
        return False
    return winning(deal).card.suit is deal.trump


def can_overtrump(deal: TrickDeal, player: str) -> bool:
    best = winning(deal).card
    return any(deal.beats(card, best) for card in deal.holding(player, deal.trump))


@judges(Play)
def must_overtrump(deal: TrickDeal, play: Play) -> Breach | None:
    if faces_a_ruff(deal, play.player) and can_overtrump(deal, play.player):
        best = winning(deal).card
        if not deal.beats(play.card, best):
            message = Message(
                "{player} can overtrump {card} and must", player=play.player, card=best
            )
            return Breach(message, stands_as="underplay")
    return None
