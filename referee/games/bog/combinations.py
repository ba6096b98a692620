"""Clauses on the combinations, and which beats which."""

from collections import Counter
from collections.abc import Mapping

from referee.engine import defines
from referee.games.bog.state import BEATS, COMBINATION, HEIGHT, BogDeal, Combination
from referee.games.common.tricks import RANKS
from referee.table.cards import Card, Cards


def alike(deal: BogDeal, cards: Cards, count: int) -> tuple[str, ...]:
    """The ranks of which there are so many cards, from the highest."""
    held = Counter(card.rank for card in cards)
    return tuple(rank for rank in deal.ask(RANKS) if held[rank] >= count)


def standing(deal: BogDeal, name: str) -> int:
    """One more than that of the best combination that this one beats."""
    beaten = (lower for some in deal.ask_all(BEATS, name) for lower in some)
    return 1 + max((standing(deal, lower) for lower in beaten), default=0)


def strength(deal: BogDeal, cards: Cards) -> tuple[int, tuple[int, ...]]:
    made = deal.ask_all(COMBINATION, cards)
    return max(
        ((standing(deal, each.name), deal.ask(HEIGHT, each, cards)) for each in made),
        default=(0, ()),
    )


@defines(COMBINATION)
def cards_alike(deal: BogDeal, cards: Cards, *, name: str, count: int) -> Combination | None:
    ranks = alike(deal, cards, count)
    return Combination(name, ranks[:1]) if ranks else None


@defines(COMBINATION)
def two_bogs(deal: BogDeal, cards: Cards) -> Combination | None:
    pairs = alike(deal, cards, 2)
    return Combination("two-bogs", pairs[:2]) if len(pairs) >= 2 else None


@defines(COMBINATION)
def misti(
    deal: BogDeal, cards: Cards, *, jack: Card, in_the_pair: bool = False
) -> Combination | None:
    pairs = alike(deal, tuple(card for card in cards if in_the_pair or card is not jack), 2)
    return Combination("misti", pairs[:1]) if pairs and jack in cards else None


@defines(BEATS)
def one_beats_another(
    deal: BogDeal, name: str, *, beats: Mapping[str, tuple[str, ...]]
) -> tuple[str, ...] | None:
    return beats.get(name)


@defines(HEIGHT)
def higher_cards_win(
    deal: BogDeal, combination: Combination, cards: Cards, *, side_cards: bool = False
) -> tuple[int, ...]:
    ranks = deal.ask(RANKS)
    others = sorted((c.rank for c in cards if c.rank not in combination.ranks), key=ranks.index)
    return tuple(-ranks.index(r) for r in (*combination.ranks, *(others if side_cards else ())))
