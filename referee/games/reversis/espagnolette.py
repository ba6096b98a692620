"""Clauses on the espagnolette."""

from referee.engine import SETTLEMENT, Dues, Payment, defines, pays, permits
from referee.games.common.events import Play
from referee.games.reversis import questions as q
from referee.games.reversis.state import TRICKS, ReversisDeal
from referee.table.cards import Suit


@defines(q.PRIVILEGED)
def aces_and_quinola_make_the_hand(deal: ReversisDeal, player: str, *, cards: int) -> bool | None:
    """Cards that the log does not show count in the player's favour."""
    quinola, hands = deal.quinola, deal.hands
    honours = [card for card in deal.pack if card.rank == "A" or card is quinola]
    held = [*hands[player], *(play.card for play in deal.played if play.player == player)]
    unseen = sum(card not in held and hands.may_hold(player, card) for card in honours)
    room = hands.count(player) - len(hands[player])
    return sum(card in held for card in honours) + min(unseen, room) >= cards or None


@permits(Play)
def may_renounce(
    deal: ReversisDeal, play: Play, *, tricks: int, yields_to: tuple[str, ...] = ()
) -> bool:
    """`yields_to` are the hearts that he must answer if the quinola is the only one he has."""
    held = deal.holding(play.player, deal.suit_led)
    if not held or play.card in held or len(deal.taken) >= tricks:
        return False
    forced = deal.trick[0].card.rank in yields_to and held == [deal.quinola]
    return not forced and deal.ask(q.PRIVILEGED, play.player)


@defines(q.ESPAGNOLETTE)
def holder_is_the_espagnolette(deal: ReversisDeal, *, once_he_renounces: bool) -> str | None:
    holders = (player for player in deal.players if deal.ask(q.PRIVILEGED, player))
    return next((p for p in holders if not once_he_renounces or deal.renounced(p)), None)


@defines(q.ENTERED)
def to_enter_is_to_take_a_trick(deal: ReversisDeal, player: str) -> bool:
    return deal.tricks[player] > 0


@defines(q.KEEPS_RIGHTS)
def keeps_his_rights_unless_he_enters(deal: ReversisDeal, player: str) -> bool:
    return not deal.ask(q.ENTERED, player)


def _has_lost_his_rights(deal: ReversisDeal, player: str) -> bool:
    return player == deal.ask(q.ESPAGNOLETTE) and not deal.ask(q.KEEPS_RIGHTS, player)


@defines(q.PARTIE_WINNER)
def wins_the_partie_by_right(deal: ReversisDeal) -> str | None:
    player = deal.ask(q.ESPAGNOLETTE)
    if player and deal.ask(q.KEEPS_RIGHTS, player) and not deal.ask(q.BARRED, player, "the partie"):
        return player
    return None


@defines(q.PARTIE_LOSER)
def pays_the_partie_if_he_enters(deal: ReversisDeal) -> str | None:
    player = deal.ask(q.ESPAGNOLETTE)
    return player if player and not deal.ask(q.KEEPS_RIGHTS, player) else None


@defines(q.CONSOLED)
def places_for_nothing_if_he_enters(deal: ReversisDeal, fall: q.Fall, payer: str) -> bool | None:
    return False if fall.how == "placed" and _has_lost_his_rights(deal, fall.player) else None


@defines(q.REMISE)
def makes_the_remise_if_he_enters(deal: ReversisDeal, fall: q.Fall) -> int | None:
    return q.MAKES if _has_lost_his_rights(deal, fall.player) else None


def _he_forces(deal: ReversisDeal, fall: q.Fall) -> bool:
    forced = fall.how == "forced" and fall.lead.suit is Suit.HEARTS and deal.is_quinola(fall)
    return forced and fall.leader == deal.ask(q.ESPAGNOLETTE)


@defines(q.CONSOLED)
def forces_after_taking_a_trick(
    deal: ReversisDeal, fall: q.Fall, payer: str, *, paid: bool
) -> bool | None:
    return paid if 1 < fall.trick < TRICKS and _he_forces(deal, fall) else None


@defines(q.CONSOLED)
def forces_with_his_last_card(
    deal: ReversisDeal, fall: q.Fall, payer: str, *, entered_at: int, paid: bool
) -> bool | None:
    return paid if fall.trick == entered_at + 1 and _he_forces(deal, fall) else None


def _his_is_forced(deal: ReversisDeal, fall: q.Fall, ranks: tuple[str, ...]) -> bool:
    forced = fall.how == "forced" and fall.lead.rank in ranks and deal.is_quinola(fall)
    return forced and fall.player == deal.ask(q.ESPAGNOLETTE) and not deal.ask(q.UNDERTAKER)


@defines(q.REMISE)
def makes_the_remise_if_forced(
    deal: ReversisDeal, fall: q.Fall, *, by: tuple[str, ...]
) -> int | None:
    return q.MAKES if _his_is_forced(deal, fall, by) else None


@defines(q.CONSOLED)
def all_three_pay_his_forcer(
    deal: ReversisDeal, fall: q.Fall, payer: str, *, by: tuple[str, ...]
) -> bool | None:
    return _his_is_forced(deal, fall, by) or None


@defines(q.PAYER)
def pays_the_reversis_for_all(deal: ReversisDeal, player: str) -> str | None:
    return deal.ask(q.ESPAGNOLETTE) or None


@defines(q.PAYER)
def his_own_reversis_is_an_ordinary_one(deal: ReversisDeal, player: str) -> str | None:
    return player if deal.ask(q.ESPAGNOLETTE) == deal.ask(q.UNDERTAKER) else None


def _answers_for_the_break(deal: ReversisDeal) -> bool:
    broken = deal.breaking()
    if not broken or deal.ask(q.ESPAGNOLETTE) in ("", deal.ask(q.UNDERTAKER)):
        return False
    return deal.ask(q.A_LA_BONNE, broken[1])


@pays(SETTLEMENT)
def pays_the_breaker(deal: ReversisDeal, *, fiches: int) -> Dues:
    if deal.is_played and (broken := deal.breaking()) and _answers_for_the_break(deal):
        breaker, player = broken[0], deal.ask(q.ESPAGNOLETTE)
        if player != breaker:
            due = [Payment(player, breaker, fiches)]
            yield from deal.unless_barred(breaker, "breaking the reversis", due)


@defines(q.RELIEVED)
def pays_in_the_undertakers_place(
    deal: ReversisDeal, breaker: str, *, instead: bool
) -> bool | None:
    return instead if _answers_for_the_break(deal) else None


@defines(q.RELIEVED)
def is_paid_for_breaking(deal: ReversisDeal, breaker: str) -> bool | None:
    return False if breaker == deal.ask(q.ESPAGNOLETTE) else None
