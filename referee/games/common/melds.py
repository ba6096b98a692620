"""Clauses of the games in which the winner of a trick may meld, and then all draw."""

from referee.engine import Breach, Dues, Message, Score, defines, judges, pays, permits
from referee.games.common import melding as m
from referee.games.common.drawing import PLAYED_OUT
from referee.games.common.events import Play
from referee.games.common.melding import Combination, Meld, MeldingDeal, TakesTurnUp
from referee.messages import translatable
from referee.table.cards import Card, Cards, spell

FOURS = {
    "A": translatable("four aces"),
    "10": translatable("four tens"),
    "K": translatable("four kings"),
    "Q": translatable("four queens"),
    "J": translatable("four jacks"),
}


@defines(m.LAST_DRAWN)
def turn_up_lies_under_the_talon(deal: MeldingDeal) -> Card | None:
    return deal.turn_up


@defines(m.DRAWERS)
def all_draw_and_the_winner_first(deal: MeldingDeal, winner: str) -> tuple[str, ...]:
    return deal.round_from(winner)


@permits(Play)
def may_renounce_while_the_talon_lasts(deal: MeldingDeal, play: Play) -> bool:
    return bool(deal.trick) and deal.talon_left > 0


@judges(Meld)
def only_after_winning_a_trick(deal: MeldingDeal, move: Meld | TakesTurnUp) -> Breach | None:
    if deal.opening and deal.opening.player == move.player:
        return None
    if not deal.opening and not deal.talon_left:
        return Breach("it is too late: the talon is gone")
    if deal.ask(m.DRAWS_FIRST):
        message = Message(
            "{player} may do so only between winning a trick and leading", player=move.player
        )
        return Breach(message)
    message = Message(
        "{player} may do so only between winning a trick and drawing", player=move.player
    )
    return Breach(message)


@defines(m.DRAWS_FIRST)
def may_meld_the_card_drawn(deal: MeldingDeal) -> bool:
    return True


@judges(Meld)
def one_meld_to_a_trick(deal: MeldingDeal, meld: Meld) -> Breach | None:
    if deal.has_melded:
        message = Message(
            "{player} must win another trick before melding again", player=meld.player
        )
        return Breach(message)
    return None


@judges(Meld)
def melds_a_combination_in_hand(deal: MeldingDeal, meld: Meld) -> Breach | None:
    if not deal.ask(m.COMBINATION, meld.cards):
        return Breach(Message("{cards} is no meld", cards=spell(meld.cards)))
    if not deal.could_show(meld.cards):
        message = Message(
            "{player} does not hold {cards}", player=meld.player, cards=spell(meld.cards)
        )
        return Breach(message)
    return None


@pays(m.MELDED)
def meld_scores_at_once(deal: MeldingDeal, meld: Meld) -> Dues:
    if combination := deal.ask(m.COMBINATION, meld.cards):
        yield Score(meld.player, combination.points)


@judges(TakesTurnUp)
def seven_of_trumps_takes_the_turn_up(deal: MeldingDeal, takes: TakesTurnUp) -> Breach | None:
    seven = deal.seven
    if untimely := only_after_winning_a_trick(deal, takes):
        return untimely
    if not seven or takes.card not in (None, seven):
        return Breach("only the seven of trumps takes the turn-up")
    served = deal.served.get(takes.player)
    if not deal.talon_left and (not served or (seven in served.cards and deal.ask(m.DRAWS_FIRST))):
        return Breach("it is too late: the talon is gone")
    if deal.turn_up is seven:
        return Breach(Message("the turn-up is already {card}", card=seven))
    if not deal.could_show([seven]):
        return Breach(Message("{player} does not hold {cards}", player=takes.player, cards=seven))
    return None


def ranks_in_one_suit(cards: Cards) -> list[str]:
    """The ranks, sorted so that they can be compared; none if the cards are of several suits."""
    return sorted(card.rank for card in cards) if len({card.suit for card in cards}) == 1 else []


@defines(m.COMBINATION)
def marriage(deal: MeldingDeal, cards: Cards, *, plain: int, trumps: int) -> Combination | None:
    if ranks_in_one_suit(cards) != ["K", "Q"]:
        return None
    if cards[0].suit is deal.trump:
        return Combination(translatable("a marriage in trumps"), "marriage", trumps)
    return Combination(translatable("a marriage"), "marriage", plain)


@defines(m.COMBINATION)
def four_of_a_rank(
    deal: MeldingDeal, cards: Cards, *, values: dict[str, int]
) -> Combination | None:
    rank = cards[0].rank
    if [card.rank for card in cards] == [rank] * 4 and rank in values:
        return Combination(FOURS.get(rank, f"four {rank}"), "four", values[rank])
    return None


@pays(PLAYED_OUT)
def last_trick_scores(deal: MeldingDeal, *, points: int) -> Dues:
    yield Score(deal.taken_by[-1], points)


@pays(PLAYED_OUT)
def cards_won_score(deal: MeldingDeal, *, values: dict[str, int]) -> Dues:
    for player in deal.players:
        yield Score(player, sum(values.get(card.rank, 0) for card in deal.cards_won(player)))
