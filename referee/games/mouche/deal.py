"""Clauses on the pack, the exchange and the five cards of a suit."""

from referee.engine import Breach, Message, Unreadable, defines, judges, permits
from referee.games.common.cards import PACK
from referee.games.common.events import Discard
from referee.games.common.staying import Stays, out_of_turn
from referee.games.common.tricks import RANKS
from referee.games.mouche.events import ShowsMouche
from referee.games.mouche.state import BEST_MOUCHE, MoucheDeal
from referee.table.cards import SUITS, Cards, pack


@defines(PACK)
def pack_grows_with_the_players(deal: MoucheDeal, *, cards: int, players: int, more: int) -> Cards:
    size = cards + more * (len(deal.players) - players)
    return pack(deal.ask(RANKS)[: size // len(SUITS)])


@judges(Discard)
def exchanges_in_turn(deal: MoucheDeal, discard: Discard) -> Breach | None:
    return out_of_turn(deal, discard)


@permits(Stays)
def may_play_without_drawing(deal: MoucheDeal, stays: Stays) -> bool:
    return stays.player == deal.speaker


@judges(ShowsMouche)
def mouche_is_one_suit(deal: MoucheDeal, shows: ShowsMouche, *, cards: int) -> Breach | None:
    hand = {*deal.hands[shows.player], *shows.cards}
    held = all(deal.hands.may_hold(shows.player, card) for card in shows.cards)
    whole = not shows.cards or len({*shows.cards}) == len(hand) == cards
    if not (held and whole) or len({card.suit for card in hand}) > 1:
        message = Message(
            "{player} does not show {count} cards of one suit from the hand",
            player=shows.player,
            count=cards,
        )
        return Breach(message)
    return None


@judges(ShowsMouche)
def mouche_is_shown_before_the_lead(deal: MoucheDeal, shows: ShowsMouche) -> Breach | None:
    if deal.played or deal.claimed:
        return Breach("a mouche is shown before the first lead")
    if shows.player in deal.passed + deal.showing:
        return Breach(Message("{player} has already laid down the hand", player=shows.player))
    return None


@permits(ShowsMouche)
def mouche_may_answer_another(deal: MoucheDeal, shows: ShowsMouche) -> bool:
    return deal.unplayed


@defines(BEST_MOUCHE)
def trumps_then_pips_then_the_elder(deal: MoucheDeal, *, court: int) -> str:
    def worth(player: str) -> tuple[bool, int]:
        hand = deal.hands[player]
        if not (deal.trump and hand and deal.hands.is_open(player)):
            raise Unreadable(
                "to compare two mouches, give the turn-up and the cards of each: "
                "add 'turn-up: CARD' at the head of the deal, "
                "and write 'PLAYER shows a mouche CARDS'"
            )
        pips = sum(int(card.rank) if card.rank.isdigit() else court for card in hand)
        return hand[0].suit is deal.trump, pips

    return max((p for p in deal.round_from(deal.eldest) if p in deal.showing), key=worth)
