"""Clauses on the stakes, the hands and the closing payments. The play is that of any run."""

from collections.abc import Mapping

from referee.engine import SETTLEMENT, STAKES, Dues, Gap, Payment, defines, pays
from referee.games.common.board import BOARD, box, won_with
from referee.games.common.cards import HAND_SIZE
from referee.games.common.runs import GOING_OUT
from referee.games.nain_jaune.state import NainJauneDeal
from referee.table.cards import Card


@pays(STAKES)
def each_stakes_on_every_box(deal: NainJauneDeal, *, jetons: Mapping[Card, int]) -> Dues:
    for card, stake in jetons.items():
        yield from (Payment(player, box(card), stake) for player in deal.players)


@defines(HAND_SIZE)
def hands_go_by_the_number_of_players(
    deal: NainJauneDeal, player: str, *, cards: Mapping[int, int]
) -> int | None:
    return cards.get(len(deal.players))


@pays(GOING_OUT)
def grand_opera_sweeps_the_board(
    deal: NainJauneDeal, player: str, *, before_anyone_plays: bool = False
) -> Dues:
    players = [play.player for play in deal.played]
    since = players if before_anyone_plays else players[players.index(player) :]
    if {*since} == {player}:
        for card in deal.ask(BOARD):
            yield from won_with(deal, player, card)


@pays(SETTLEMENT)
def losers_pay_their_pips(deal: NainJauneDeal, *, ace: int, court: int) -> Dues:
    worth = {"A": ace, "K": court, "Q": court, "J": court}
    for player in deal.players:
        hand = deal.whole_hand(player)
        if hand is None:
            yield Gap(f"{player} pays for cards that are not shown: add '{player} shows CARDS'")
        elif deal.first_out:
            pips = sum(worth.get(card.rank) or int(card.rank) for card in hand)
            yield Payment(player, deal.first_out, pips)
