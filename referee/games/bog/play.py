"""Clauses on the play of the cards, and the end of the deal."""

from referee.engine import (
    SETTLEMENT,
    Amount,
    Breach,
    Dues,
    Payment,
    Remark,
    defines,
    judges,
    pays,
)
from referee.games.bog.events import Forgets, Inspects
from referee.games.bog.state import FORGETTING, BogDeal
from referee.games.common.board import box
from referee.games.common.events import Play
from referee.games.common.runs import CARD_PLAYED, FOLLOWED_BY
from referee.table.cards import Card, Cards
from referee.table.counters import net


@judges(Play)
def winner_of_the_bog_plays_first(deal: BogDeal, play: Play) -> Breach | None:
    leader = deal.winner or deal.eldest
    if not deal.played and deal.decided and play.player != leader:
        return Breach(f"it is {leader}'s turn to play, not {play.player}'s", ends_deal=True)
    return None


@defines(FOLLOWED_BY)
def king_ends_a_run(deal: BogDeal, played: Card) -> Cards | None:
    return () if played.rank == "K" else None


@judges(Inspects)
def player_on_lead_may_inspect_the_talon(deal: BogDeal, look: Inspects) -> Breach | None:
    player = look.player
    leads = not deal.played and not deal.to_speak and player in (deal.eldest, deal.winner)
    follows = any(deal.hands.may_hold(player, card) for card in deal.wanted)
    if not (leads or follows or player == deal.last_player or deal.over):
        return Breach(f"{player} does not have the lead, and may not look at the talon")
    return None


def _taken(deal: BogDeal, forgets: Forgets) -> Amount:
    """What the player has had so far for playing the card."""
    compartment = box(deal.forgotten(forgets) or "")
    dues = (entry.due for entry in deal.book if entry.moment in (CARD_PLAYED, FORGETTING))
    paid = (due for due in dues if isinstance(due, Payment) and compartment in due[:2])
    return net(paid).get(forgets.player, 0)


@pays(FORGETTING)
def stake_not_taken_at_once_is_lost(deal: BogDeal, forgets: Forgets) -> Dues:
    if (card := deal.forgotten(forgets)) and (amount := _taken(deal, forgets)):
        yield Payment(forgets.player, box(card), amount)
    else:
        yield Remark(f"{forgets.player} has won nothing with that card, and so loses nothing")


@pays(SETTLEMENT)
def winner_is_paid_for_each_card_left(deal: BogDeal) -> Dues:
    if winner := deal.first_out:
        yield from (Payment(player, winner, deal.hands.count(player)) for player in deal.players)
