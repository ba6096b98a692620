"""How the computer's player bids: on the strength of his hand."""

from collections.abc import Sequence

from referee.engine import Move
from referee.games.boston import questions as q
from referee.games.boston.events import Bid, Support
from referee.games.boston.state import BostonDeal
from referee.games.common.events import Pass
from referee.table.cards import RANKS, SUITS, Card, Suit

# How many cards of its suit stand above a rank.
ABOVE = {rank: place for place, rank in enumerate(RANKS)}
# What an ace, king, queen and jack are worth, if enough small cards guard them.
HONOURS = (1.0, 0.75, 0.4, 0.15)
# Tricks hoped for beyond the count. A simple bid may find support, so six alone wants a margin.
DARING = {5: 0.3, 6: -0.7}


def speak(deal: BostonDeal, moves: Sequence[Move]) -> Move:
    """The highest bid that the hand is good for, or else support, or else a pass."""
    hand, ladder = deal.hands[moves[0].player], deal.ladder()
    boston = deal.ask(q.BOSTON) or None
    tricks = {suit: likely_tricks(hand, suit, boston) for suit in SUITS}
    dangers = sorted((danger for suit in SUITS for danger in _dangers(hand, suit)), reverse=True)

    def margin(bid: Bid) -> float:
        contract, suit = deal.ask(q.CONTRACT, bid.contract), deal.suit_named(bid)
        if contract is None:
            return -1
        if not contract.exact:
            daring = DARING.get(contract.tricks, -0.2)
            return (tricks[suit] if suit else 0) + daring - contract.tricks
        spared = contract.tricks + ("petite" in bid.contract)
        if contract.tricks and not any(card.rank == "A" for card in hand):
            return -1
        if "quatre-as" in bid.contract:
            spared = 6
        allowed = 0.5 if "table" in bid.contract else 2.5 if spared else 4
        return allowed - sum(dangers[spared:]) - (tricks[suit] / 100 if suit else 0)

    sound = [move for move in moves if isinstance(move, Bid) and margin(move) >= 0]
    best = max(sound, key=lambda bid: (ladder.index(bid.contract), margin(bid)), default=None)
    support = next((move for move in moves if isinstance(move, Support)), None)
    outbids = best and deal.bid and best.contract != deal.bid.contract
    if support and deal.trump and tricks[deal.trump] >= 3.4 and not outbids:
        return support
    return best or next((move for move in moves if isinstance(move, Pass)), moves[0])


def likely_tricks(hand: Sequence[Card], trump: Suit, boston: Card | None) -> float:
    """Guarded honours, long trumps, and short suits to ruff."""
    trumps = sum(card.suit is trump or card is boston for card in hand)
    tricks = (boston in hand) + max(0, trumps - 3) * 0.95
    for suit in SUITS:
        above = [ABOVE[card.rank] for card in hand if card.suit is suit and card is not boston]
        worth = sum(HONOURS[n] for n in above if n < min(len(HONOURS), len(above)))
        if suit is trump:
            tricks += worth + 0.25 * sum(0 < n < 5 for n in above)
        else:
            tricks += worth * (1 if len(above) < 5 else 0.85)
            tricks += 0.25 * max(0, 2 - len(above)) * (trumps >= 3)
    return tricks


def _dangers(hand: Sequence[Card], suit: Suit) -> list[float]:
    """How far each card is above the 3, 5, 7... that could always be played under a lead."""
    heights = sorted(len(RANKS) - 1 - ABOVE[card.rank] for card in hand if card.suit is suit)
    return [max(0, height - 2 * guards - 1) / (1 + guards) for guards, height in enumerate(heights)]
