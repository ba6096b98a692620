"""The computer's players. A game's `player.py` may have a `Player` that extends one of these."""

from collections.abc import Sequence
from random import Random

from referee.engine import Deal, Move
from referee.engine.selfplay import at_random
from referee.games.common.events import Play
from referee.games.common.play import winning
from referee.games.common.tricks import TrickDeal
from referee.table.cards import Card


class RandomPlayer:
    # What a simulation tells its reader of the players.
    description = (
        "Random players. Each picks a legal kind of move, then a move of that kind, so the figures "
        "describe the rules and not good play. A reading that alters the moves on offer may send "
        "the rest of a deal another way."
    )
    # Whether a deal takes so long to play out that the site should play fewer.
    slow = False

    def choose(self, deal: Deal, moves: Sequence[Move], rng: Random) -> Move:
        """One of the legal moves."""
        return at_random(deal, moves, rng)

    def contract(self, deal: Deal) -> tuple[str | None, bool | None]:
        """The contract that a finished deal counts under, and whether it was made."""
        return deal.contract_played(), None


class TrickPlayer(RandomPlayer):
    """He leaves nothing to chance, so that the same cards under the same rules go the same way."""

    description = (
        "Simple but sensible players. Each sees only the hand that he plays from, wins a trick "
        "as cheaply as he can, and leaves to his partner one that is already theirs."
    )

    def choose(self, deal: Deal, moves: Sequence[Move], rng: Random) -> Move:
        assert isinstance(deal, TrickDeal)
        plays = {move.card: move for move in moves if isinstance(move, Play)}
        if not plays:
            return moves[0]
        player = next(iter(plays.values())).player
        return plays[self.card(deal, player, sorted(plays, key=deal.strength.__getitem__))]

    def are_partners(self, deal: TrickDeal, one: str, other: str) -> bool:
        return one == other

    def card(self, deal: TrickDeal, player: str, cards: list[Card]) -> Card:
        """`cards` are those that he may play, weakest first."""
        if not deal.trick:
            return _lead(deal, player, cards)
        best, last = winning(deal), len(deal.trick) == len(deal.in_play) - 1
        winners = [card for card in cards if deal.beats(card, best.card)]
        ours = self.are_partners(deal, player, best.player)
        safe = last or deal.suit_of[best.card] is not deal.suit_led
        if not winners or (ours and (safe or is_master(deal, player, best.card))):
            return cards[0]
        if last or deal.suit_of[winners[0]] is not deal.suit_led:
            return winners[0]
        masters = [card for card in winners if is_master(deal, player, card)]
        return masters[0] if masters else winners[-1] if len(deal.trick) > 1 else cards[0]


def _lead(deal: TrickDeal, player: str, cards: list[Card]) -> Card:
    """Draw trumps from length, cash what cannot be beaten, or else lead low from a long suit."""
    trumps = [card for card in cards if deal.suit_of[card] is deal.trump]
    plain = cards[: len(cards) - len(trumps)]
    played = sum(deal.suit_of[play.card] is deal.trump for play in deal.played)
    out = sum(deal.suit_of[card] is deal.trump for card in deal.pack) - played - len(trumps)
    if trumps and (not plain or 0 < out < 2 * len(trumps)):
        return trumps[-1] if is_master(deal, player, trumps[-1]) else trumps[len(trumps) // 2]
    masters = [card for card in plain if is_master(deal, player, card)]
    suits = [card.suit for card in plain]
    return masters[-1] if masters else max(plain, key=lambda card: suits.count(card.suit))


def is_master(deal: TrickDeal, player: str, card: Card) -> bool:
    """Whether the player has seen, or holds, every higher card of the suit."""
    seen = {play.card for play in deal.played}.union(deal.hands[player])
    suit, strength = deal.suit_of[card], deal.strength[card]
    return not any(
        deal.suit_of[other] is suit and deal.strength[other] > strength and other not in seen
        for other in deal.pack
    )
