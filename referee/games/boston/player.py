"""The computer's player of Boston."""

from collections.abc import Sequence
from random import Random

from referee.engine import Deal, Move
from referee.games.boston.bidding import speak
from referee.games.boston.results import result
from referee.games.boston.state import BostonDeal
from referee.games.common.events import Discard, Pass, Play
from referee.games.common.play import winning
from referee.games.common.players import TrickPlayer, is_master
from referee.games.common.tricks import TrickDeal
from referee.table.cards import Card


class Player(TrickPlayer):
    description = (
        "Simple but sensible players. Each sees only his own hand, makes the highest bid that "
        "its strength warrants, and tries to win tricks or, in a misère, to lose them."
    )

    def choose(self, deal: Deal, moves: Sequence[Move], rng: Random) -> Move:
        assert isinstance(deal, BostonDeal)
        if any(isinstance(move, Pass) for move in moves):
            return speak(deal, moves)
        if any(isinstance(move, Play) for move in moves):
            return super().choose(deal, moves, rng)
        player = moves[0].player
        discards = [m for m in moves if isinstance(m, Discard) and m.cards and m.player == player]
        return max(discards, key=lambda d: _danger(deal, player, d.cards[0]), default=moves[0])

    def are_partners(self, deal: TrickDeal, one: str, other: str) -> bool:
        assert isinstance(deal, BostonDeal)
        return (one in deal.declarers) == (other in deal.declarers)

    def card(self, deal: TrickDeal, player: str, cards: list[Card]) -> Card:
        assert isinstance(deal, BostonDeal)
        if deal.contract and deal.contract.exact:
            return _to_lose(deal, player, cards)
        return super().card(deal, player, cards)

    def contract(self, deal: Deal) -> tuple[str | None, bool | None]:
        assert isinstance(deal, BostonDeal)
        name = deal.contract_played()
        made = bool(result(deal).winners) if deal.is_played else None
        return f"{name} supported" if deal.supported else name or "all pass", made


def _to_lose(deal: BostonDeal, player: str, cards: list[Card]) -> Card:
    """The bidder ducks as high as he can, and the defenders try to stay beneath him."""
    assert deal.contract
    bidder = deal.declarers[0]
    wanting = player == bidder and deal.tricks[bidder] < deal.contract.tricks
    if not deal.trick:
        return cards[-1] if wanting else cards[0]
    best = winning(deal)
    under = [card for card in cards if not deal.beats(card, best.card)]
    if wanting and cards[-1] not in under and is_master(deal, player, cards[-1]):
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
