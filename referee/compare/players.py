"""Who plays a simulated game: simple but sensible players where there are any, or else chance."""

from collections.abc import Sequence
from random import Random

from referee.compare.bidding import speak
from referee.engine import Deal, Move
from referee.engine.ruleset import Ruleset
from referee.engine.selfplay import Policy, at_random
from referee.games.boston.state import BostonDeal
from referee.games.common.events import Discard, Pass, Play
from referee.games.common.play import winning
from referee.games.common.tricks import TrickDeal
from referee.table.cards import Card


def policy_for(rules: Ruleset) -> tuple[Policy, str]:
    """The players of a game, and what to tell a reader about them."""
    if issubclass(rules.game, BostonDeal):
        return sensibly, (
            "Simple but sensible players. Each sees only his own hand, makes the highest bid that "
            "its strength warrants, and tries to win tricks or, in a misère, to lose them."
        )
    if any(kind.__module__.startswith("referee.games.whist") for kind in rules.game.__mro__):
        return sensibly, (
            "Simple but sensible players. Each sees only the hand that he plays from, wins a trick "
            "as cheaply as he can, and leaves to his partner one that is already theirs."
        )
    return at_random, (
        "Random players. Each picks a legal kind of move, then a move of that kind, so the figures "
        "describe the rules and not good play. A reading that alters the moves on offer may send "
        "the rest of a deal another way."
    )


def sensibly(deal: Deal, moves: Sequence[Move], rng: Random) -> Move:
    """It leaves nothing to chance, so that the same cards under the same rules go the same way."""
    assert isinstance(deal, TrickDeal)
    if isinstance(deal, BostonDeal) and any(isinstance(move, Pass) for move in moves):
        return speak(deal, moves)
    if plays := {move.card: move for move in moves if isinstance(move, Play)}:
        choose = _to_lose if _is_exact(deal) else _to_win
        return plays[choose(deal, next(iter(plays.values())).player, list(plays))]
    player = moves[0].player
    discards = [m for m in moves if isinstance(m, Discard) and m.cards and m.player == player]
    return max(discards, key=lambda d: _danger(deal, player, d.cards[0]), default=moves[0])


def _is_exact(deal: TrickDeal) -> bool:
    """Whether the contract is a misère or a picolo."""
    contract = deal.contract if isinstance(deal, BostonDeal) else None
    return contract is not None and contract.exact


def _partners(deal: TrickDeal, one: str, other: str) -> bool:
    if isinstance(deal, BostonDeal):
        return (one in deal.declarers) == (other in deal.declarers)
    return deal.after[deal.after[one]] == other


def _to_win(deal: TrickDeal, player: str, cards: list[Card]) -> Card:
    cards.sort(key=deal.strength.__getitem__)
    if not deal.trick:
        return _lead(deal, player, cards)
    best, last = winning(deal), len(deal.trick) == len(deal.in_play) - 1
    winners = [card for card in cards if deal.beats(card, best.card)]
    ours = _partners(deal, player, best.player)
    safe = last or deal.suit_of[best.card] is not deal.suit_led
    if not winners or (ours and (safe or _is_master(deal, player, best.card))):
        return cards[0]
    if last or deal.suit_of[winners[0]] is not deal.suit_led:
        return winners[0]
    masters = [card for card in winners if _is_master(deal, player, card)]
    return masters[0] if masters else winners[-1] if len(deal.trick) > 1 else cards[0]


def _lead(deal: TrickDeal, player: str, cards: list[Card]) -> Card:
    """Draw trumps from length, cash what cannot be beaten, or else lead low from a long suit."""
    trumps = [card for card in cards if deal.suit_of[card] is deal.trump]
    plain = cards[: len(cards) - len(trumps)]
    played = sum(deal.suit_of[play.card] is deal.trump for play in deal.played)
    out = sum(deal.suit_of[card] is deal.trump for card in deal.pack) - played - len(trumps)
    if trumps and (not plain or 0 < out < 2 * len(trumps)):
        return trumps[-1] if _is_master(deal, player, trumps[-1]) else trumps[len(trumps) // 2]
    masters = [card for card in plain if _is_master(deal, player, card)]
    suits = [card.suit for card in plain]
    return masters[-1] if masters else max(plain, key=lambda card: suits.count(card.suit))


def _is_master(deal: TrickDeal, player: str, card: Card) -> bool:
    """Whether the player has seen, or holds, every higher card of the suit."""
    seen = {play.card for play in deal.played}.union(deal.hands[player])
    suit, strength = deal.suit_of[card], deal.strength[card]
    return not any(
        deal.suit_of[other] is suit and deal.strength[other] > strength and other not in seen
        for other in deal.pack
    )


def _to_lose(deal: TrickDeal, player: str, cards: list[Card]) -> Card:
    """The bidder ducks as high as he can, and the defenders try to stay beneath him."""
    assert isinstance(deal, BostonDeal) and deal.contract
    bidder = deal.declarers[0]
    cards.sort(key=deal.strength.__getitem__)
    wanting = player == bidder and deal.tricks[bidder] < deal.contract.tricks
    if not deal.trick:
        return cards[-1] if wanting else cards[0]
    best = winning(deal)
    under = [card for card in cards if not deal.beats(card, best.card)]
    if wanting and cards[-1] not in under and _is_master(deal, player, cards[-1]):
        return cards[-1]
    escaped = best.player != bidder and any(play.player == bidder for play in deal.trick)
    if escaped or not under:
        return cards[-1] if escaped or len(deal.trick) == len(deal.in_play) - 1 else cards[0]
    if deal.suit_of[under[-1]] is deal.suit_led:
        return under[-1]
    return max(under, key=lambda card: _danger(deal, player, card))


def _danger(deal: TrickDeal, player: str, card: Card) -> int:
    """A high card is the more likely to take a trick, the fewer small ones go with it."""
    strength = deal.strength
    guards = sum(strength[low] < strength[card] for low in deal.holding(player, deal.suit_of[card]))
    return strength[card] - 2 * guards
