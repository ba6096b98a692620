"""Clauses on the brelans, the capture of suits and the point."""

from collections import Counter

from referee.engine import defines
from referee.games.bouillotte.state import BRELAN, OWNER, POINT, BouillotteDeal, Brelan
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


def _most_of_a_rank(deal: BouillotteDeal, player: str) -> Brelan:
    [(rank, held)] = Counter(card.rank for card in deal.hands[player]).most_common(1)
    turned = bool(deal.turn_up and deal.turn_up.rank == rank)
    return Brelan(held, turned, -deal.ask(RANKS).index(rank))


@defines(BRELAN)
def three_of_a_rank_are_a_brelan(deal: BouillotteDeal, player: str) -> Brelan | None:
    cards = _most_of_a_rank(deal, player)
    return cards if cards.held == 3 else None


@defines(BRELAN)
def pair_with_the_turn_up_is_a_brelan(deal: BouillotteDeal, player: str) -> Brelan | None:
    cards = _most_of_a_rank(deal, player)
    return cards if cards.held == 2 and cards.matches_turn_up else None


@defines(WINNER)
def brelan_beats_any_point(deal: BouillotteDeal) -> str | None:
    if not all(map(deal.whole_hand, deal.contenders)):
        return None
    brelans = {p: brelan for p in deal.contenders if (brelan := deal.ask(BRELAN, p))}
    return deal.strongest(brelans) if len(brelans) == 1 or (brelans and deal.turn_up) else None
