"""Whist at the club. Model-made, by the manual of release 0.1.0."""

from referee.engine import (
    SETTLEMENT,
    Breach,
    Incident,
    Payment,
    Question,
    defines,
    judges,
    pays,
    written,
)
from referee.games.common.events import Play
from referee.games.whist.state import WhistDeal

PATRON = Question("the card that is fined", None, hangs_on="trump")
FINE = Question("the fine after some knocks", 0, fixed=True)
FACTOR = Question("what some knocks multiply the fine by", 1, fixed=True)
EXCUSED = Question("whether the patron's player is let off", False)


@written("knocks", "frappe")
class Knocks(Incident):
    """Knocks on the table."""


@written("bangs", "cogne")
class Bangs(Incident):
    """Knocks for himself and for his partner."""


def choices(deal):
    player = deal.whose_turn()
    with deal.supposing():
        return [card for card in deal.hands[player] if not deal.objections(Play(player, card))]


class ClubDeal(WhistDeal):
    events = (*WhistDeal.events, Knocks, Bangs)

    def prepare(self):
        super().prepare()
        self.knockers = []
        self.knocks = 0
        self.patron_player = None
        self.excused = False

    def on_knocks(self, knocks):
        self.knockers.append(knocks.player)

    def unfold_bangs(self, bangs):
        for player in self.side_of(bangs.player):
            yield Knocks(player)

    def catch_up(self, coming):
        super().catch_up(coming)
        if not isinstance(coming, Knocks | Bangs):
            self.knocks = len(self.knockers)

    def on_play(self, play):
        if play.card is self.ask(PATRON):
            self.patron_player = play.player
            self.excused = self.ask(EXCUSED)
        super().on_play(play)
        self.worked_out.clear()

    def caption(self):
        played = f", patron from {self.patron_player}" if self.patron_player else ""
        return f"{super().caption()}; knocks: {self.knocks}{played}"


@judges(Play, opening=True)
def no_trump_is_led_first(deal, play):
    if not deal.played and deal.suit_of[play.card] is deal.trump:
        return Breach(f"{play.player} may not open with {play.card}, a trump", ends_deal=True)
    return None


@defines(PATRON)
def patron_is(deal, *, rank):
    # It reads `pack`, which the question does not name, and so must be asked afresh.
    return next((c for c in deal.pack if c.suit is deal.trump and c.name[:-1] == rank), None)


@defines(FINE)
def fine_is(deal, knocks, *, fiches):
    return fiches * deal.ask(FACTOR, knocks)


@pays(SETTLEMENT)
def patron_is_fined(deal):
    if deal.patron_player and not deal.excused:
        for opponent in deal.against(deal.side_of(deal.patron_player)):
            yield Payment(deal.patron_player, opponent, deal.ask(FINE, deal.knocks))


@defines(EXCUSED)
def only_card_is_excused(deal):
    return deal.hands.is_open(deal.whose_turn()) and len(deal.once(choices)) == 1


@judges(Knocks)
def knocks_once_before_the_play(deal, knocks):
    if deal.played or knocks.player in deal.knockers:
        return Breach(f"{knocks.player} may not knock now")
    return None


@defines(FACTOR)
def each_knock_doubles(deal, knocks):
    return 2**knocks
