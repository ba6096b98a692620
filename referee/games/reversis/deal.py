"""Clauses on the stakes, the dealing and the exchange."""

from referee.engine import (
    NEXT_DEALER,
    POOL,
    STAKES,
    Amount,
    Breach,
    Caution,
    Dues,
    Message,
    Move,
    defines,
    judges,
    pays,
)
from referee.games.common.cards import HAND_SIZE, PACK
from referee.games.common.deal import must_deal_again
from referee.games.common.events import Discard, Draw, Misdeals, Play
from referee.games.reversis import questions as q
from referee.games.reversis.events import Deals, Keeps, Redeals, Sees, Talon, TurnsACard
from referee.games.reversis.state import ReversisDeal
from referee.table.cards import Card, spell

# The stakes


@defines(q.QUINOLA)
def quinola_is(deal: ReversisDeal, *, card: Card) -> Card:
    return card


@defines(q.JETON)
def jeton_is_worth_what_is_agreed(deal: ReversisDeal) -> Amount | None:
    return deal.figure("jeton") if "jeton" in deal.agreed else None


@pays(STAKES)
def basket_is_filled(deal: ReversisDeal, *, each: int, dealer: int) -> Dues:
    if not deal.pool:
        yield from (deal.jetons(player, POOL, each) for player in deal.players)
    if not (deal.previous and deal.previous.void and deal.previous.dealer == deal.dealer):
        yield deal.jetons(deal.dealer, POOL, dealer)


# The dealing


@defines(HAND_SIZE)
def dealer_has_a_card_more(deal: ReversisDeal, player: str, *, cards: int, own: int) -> int:
    """The dealer takes `own` in each of the three rounds."""
    return 3 * own if player == deal.dealer else cards


@judges(Deals)
def dealt_in_three_rounds(
    deal: ReversisDeal, deals: Deals, *, rounds: tuple[int, ...], each: int, in_order: bool = False
) -> Breach | None:
    right = deals.rounds == rounds if in_order else sorted(deals.rounds) == sorted(rounds)
    if not right or deals.own not in ((), (each,) * len(rounds)):
        fault = "late misdeal" if _discard_is_made(deal) else "misdeal"
        message = Message("the cards may not be dealt {packets}", packets=deals.arguments())
        return Breach(message, stands_as=fault)
    return None


@judges(Deals, Misdeals, Redeals)
def only_the_dealer_deals(deal: ReversisDeal, act: Deals | Misdeals | Redeals) -> Breach | None:
    if act.player != deal.dealer:
        message = Message(
            "the dealer is {dealer}, not {player}", dealer=deal.dealer, player=act.player
        )
        return Breach(message)
    return None


@judges(Move)
def void_deal_is_not_played(deal: ReversisDeal, move: Move) -> Breach | None:
    if deal.void and deal.ask(q.VOID):
        return must_deal_again(deal)
    return None


@judges(TurnsACard)
def card_is_turned_in_dealing(deal: ReversisDeal, turns: TurnsACard) -> Breach | None:
    if deal.play_has_begun:
        return Caution("the play has begun, so a turned card does not void the deal")
    return None


@defines(q.VOID)
def turned_card_means_a_new_deal(deal: ReversisDeal) -> bool | None:
    return bool(deal.happened(TurnsACard) and deal.others(*deal.accepting)) or None


@defines(NEXT_DEALER)
def same_dealer_after_a_turned_card(deal: ReversisDeal) -> str | None:
    last = deal.previous
    if last and last.void and not last.guilty_of("misdeal") + last.guilty_of("late misdeal"):
        return last.dealer
    return None


def _discard_is_made(deal: ReversisDeal) -> bool:
    return bool(deal.discarded[deal.dealer]) or deal.play_has_begun


@judges(Misdeals)
def misdeal(deal: ReversisDeal, misdeals: Misdeals) -> Breach | None:
    if not _discard_is_made(deal):
        message = Message("{player} has misdealt, and loses the deal", player=misdeals.player)
        return Breach(message, stands_as="misdeal")
    return None


@defines(q.VOID)
def misdeal_stops_the_deal(deal: ReversisDeal, *, fault: str) -> bool | None:
    return bool(deal.guilty_of(fault)) or None


@judges(Redeals)
def redeal_follows_a_misdeal(deal: ReversisDeal, redeals: Redeals) -> Breach | None:
    if deal.happened(Redeals) or not deal.guilty_of("misdeal") + deal.guilty_of("late misdeal"):
        return Breach(Message("{player} has no lost deal to buy back", player=redeals.player))
    return None


@pays(q.REDEALING)
def redeal_is_bought(deal: ReversisDeal, *, jetons: int) -> Dues:
    yield deal.jetons(deal.dealer, POOL, jetons)


@defines(NEXT_DEALER)
def buyer_deals_again(deal: ReversisDeal) -> str | None:
    return deal.previous.dealer if deal.previous and deal.previous.happened(Redeals) else None


@judges(Misdeals)
def late_misdeal(deal: ReversisDeal, misdeals: Misdeals) -> Breach | None:
    if _discard_is_made(deal):
        message = Message(
            "{player} misdealt, and gave no warning before the discard", player=misdeals.player
        )
        return Breach(message, stands_as="late misdeal")
    return None


@judges(Redeals)
def late_misdeal_is_not_bought_back(deal: ReversisDeal, redeals: Redeals) -> Breach | None:
    if deal.guilty_of("late misdeal"):
        message = Message(
            "{player} gave warning too late to buy back the deal", player=redeals.player
        )
        return Breach(message)
    return None


# The exchange


@judges(Talon)
def talon_is_in_the_pack(deal: ReversisDeal, talon: Talon) -> Breach | None:
    if strangers := [card for card in talon.cards if card not in deal.ask(PACK)]:
        return Breach(Message("the pack has no {cards}", cards=spell(strangers)), ends_deal=True)
    return None


@judges(Keeps, Discard, Draw)
def exchanges_once_before_the_play(
    deal: ReversisDeal, act: Keeps | Discard | Draw
) -> Breach | None:
    player = act.player
    if deal.play_has_begun:
        return Breach("the exchange is over")
    if isinstance(act, Discard):
        if not 0 < act.count <= 2 - deal.discarded[player]:
            return Breach(Message("{player} must discard one card", player=player))
    elif player == deal.dealer:
        message = Message(
            "{player} is the dealer, who must discard and takes no card", player=player
        )
        return Breach(message)
    elif isinstance(act, Draw):
        if player in deal.drew or act.count != 1:
            return Breach(Message("{player} may take only one card", player=player))
    elif player in deal.served:
        return Breach(Message("{player} has already exchanged", player=player))
    if player in deal.keepers:
        message = Message("{player} has already kept the hand as dealt", player=player)
        return Breach(message, stands_as="second thoughts")
    return None


@defines(q.TALON_CARD)
def talon_goes_round_from_eldest(deal: ReversisDeal, player: str) -> Card | None:
    return dict(zip(deal.round_from(deal.eldest), deal.talon, strict=False)).get(player)


@judges(Draw)
def takes_his_own_card(deal: ReversisDeal, draw: Draw) -> Breach | None:
    player, own = draw.player, deal.ask(q.TALON_CARD, draw.player)
    for card in draw.cards:
        placed = not deal.hands.is_unseen(card) and card not in deal.hands[player]
        if card is not own and (own or placed or card in deal.dealt[player]):
            message = Message(
                "{card} is not {player}'s card of the talon", card=card, player=player
            )
            return Breach(message, ends_deal=True)
    return None


@judges(Discard)
def no_discard_after_seeing(deal: ReversisDeal, discard: Discard, *, card: str) -> Breach | None:
    player = discard.player
    if card == "talon" and player == deal.dealer:
        return None  # He has no card there to see.
    seen = [sees.sight for sees in deal.happened(Sees) if sees.player == player]
    if not deal.discarded[player] and card in seen + ["talon"] * (player in deal.drew):
        message = Message("{player} has seen the card, and discards afterwards", player=player)
        return Breach(message, stands_as="seen card")
    return None


@judges(Play)
def no_taking_without_discarding(deal: ReversisDeal, play: Play) -> Breach | None:
    """The fault is complete when he plays his first card."""
    player = play.player
    if player in deal.drew and not deal.discarded[player]:
        message = Message(
            "{player} took a card from the talon, and has not discarded", player=player
        )
        if player not in deal.guilty_of("no discard"):
            return Breach(message, stands_as="no discard")
    return None


@judges(Discard)
def no_double_discard(deal: ReversisDeal, discard: Discard, *, cards: int) -> Breach | None:
    if deal.discarded[discard.player] + discard.count == cards:
        message = Message(
            "{player} discards {count} cards instead of one", player=discard.player, count=cards
        )
        return Breach(message, stands_as="double discard")
    return None
