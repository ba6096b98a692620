"""Clauses on the melds that are Bésigue's own, and on the seven of trumps."""

from collections import Counter

from referee.engine import Breach, Dues, Message, Score, defines, judges, pays, permits
from referee.games.besigue.state import BesigueDeal
from referee.games.common.melding import COMBINATION, EXCHANGED, TURNED, Combination, Meld
from referee.games.common.melds import ranks_in_one_suit
from referee.messages import translatable
from referee.table.cards import Cards, spell


@defines(COMBINATION)
def besigue(
    deal: BesigueDeal, cards: Cards, *, pair: Cards, single: int, double: int
) -> Combination | None:
    if Counter(cards) == Counter(pair):
        return Combination(translatable("bésigue"), "besigue", single)
    if Counter(cards) == Counter(pair * 2):
        return Combination(translatable("double bésigue"), "besigue", double)
    return None


@defines(COMBINATION)
def quinte_in_trumps(
    deal: BesigueDeal, cards: Cards, *, ranks: tuple[str, ...], points: int
) -> Combination | None:
    if cards[0].suit is deal.trump and ranks_in_one_suit(cards) == sorted(ranks):
        return Combination(translatable("the quinte in trumps"), "quinte", points)
    return None


@judges(Meld)
def no_card_serves_twice_in_one_kind(deal: BesigueDeal, meld: Meld) -> Breach | None:
    combination = deal.ask(COMBINATION, meld.cards)
    if combination and not deal.could_show_afresh(meld, combination.kind):
        used = deal.used[meld.player][combination.kind]
        again = dict.fromkeys(card for card in meld.cards if used[card])
        message = Message(
            "{player} has already used {cards} in a meld of this kind",
            player=meld.player,
            cards=spell(again),
        )
        return Breach(message)
    return None


@permits(Meld)
def single_besigue_may_be_doubled(deal: BesigueDeal, meld: Meld) -> bool:
    combination, used = deal.ask(COMBINATION, meld.cards), deal.used[meld.player]["besigue"]
    doubles = combination is not None and combination.name == "double bésigue"
    return doubles and max(used.values(), default=0) == 1


@pays(TURNED)
def seven_turned_scores(deal: BesigueDeal, *, points: int) -> Dues:
    if deal.turn_up and deal.turn_up is deal.seven:
        yield Score(deal.dealer, points)


@pays(EXCHANGED)
def seven_exchanged_scores(deal: BesigueDeal, player: str, *, points: int) -> Dues:
    yield Score(player, points)
