"""Clauses on the brelans, the capture of suits and the point."""

from collections import Counter

from referee.engine import defines
from referee.games.bouillotte.state import OWNER, POINT, BouillotteDeal
from referee.games.common.showdown import VALUE
from referee.games.common.tricks import RANKS
from referee.games.common.vying import PRIORITY, WINNER
from referee.table.cards import SUITS, Suit, in_order


@defines(POINT)
def suit_is_counted_over_all_hands(deal: BouillotteDeal, suit: Suit) -> int:
    cards = [*deal.face_up, *(card for player in deal.seats for card in deal.hands[player])]
    return sum(deal.ask(VALUE, card) for card in cards if card.suit is suit)


@defines(OWNER)
def highest_card_absorbs_its_suit(
    deal: BouillotteDeal, suit: Suit, *, even_if_passed: bool = False
) -> str | None:
    ranks, players = deal.ask(RANKS), deal.seats if even_if_passed else deal.contenders
    holders = {ranks.index(c.rank): p for p in players for c in deal.hands[p] if c.suit is suit}
    return holders[min(holders)] if holders else None


@defines(OWNER)
def priority_has_first_pick_of_a_suit(deal: BouillotteDeal, suit: Suit) -> str | None:
    first = deal.ask(PRIORITY, deal.contenders)
    held = (card.suit for card in in_order(deal.hands[first])) if first else ()
    return first if suit is max(held, key=lambda s: deal.ask(POINT, s), default=None) else None


@defines(WINNER)
def best_suit_wins(deal: BouillotteDeal) -> str | None:
    if not deal.turn_up or not all(map(deal.whole_hand, deal.seats)):
        return None
    points = dict.fromkeys(deal.contenders, 0)
    for suit in SUITS:
        if (owner := deal.ask(OWNER, suit)) in points:
            points[owner] = max(points[owner], deal.ask(POINT, suit))
    return deal.strongest(points)


@defines(WINNER)
def brelan_beats_any_point(deal: BouillotteDeal, *, favori: bool = False) -> str | None:
    """The hands compare by cards in hand, then by matching the turn-up, then by rank."""
    if not all(map(deal.whole_hand, deal.contenders)):
        return None
    ranks, turned = deal.ask(RANKS), deal.turn_up and deal.turn_up.rank
    brelans = {}
    for player in deal.contenders:
        [(rank, held)] = Counter(card.rank for card in deal.hands[player]).most_common(1)
        if held == 3 or (favori and held == 2 and rank == turned):
            brelans[player] = held, rank == turned, -ranks.index(rank)
    return deal.strongest(brelans) if len(brelans) == 1 or (brelans and turned) else None
