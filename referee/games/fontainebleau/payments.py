"""Clauses on prices by suit, the honours and the slam."""

from itertools import pairwise

from referee.engine import SETTLEMENT, Amount, Dues, Message, Remark, defines, pays
from referee.games.boston import questions as q
from referee.games.boston.prices import keys, overtricks
from referee.games.boston.state import TRICKS, BostonDeal
from referee.table.cards import SUITS, Cards, Suit, card


@pays(SETTLEMENT)
def higher_suits_are_dearer(deal: BostonDeal, *, suits: tuple[Suit, ...]) -> Dues:
    """Prices that run the other way are paid as agreed, with a warning."""
    if contract := deal.contract_played():
        agreed = [key for suit in suits if (key := f"{contract} {suit}") in deal.agreed]
        for higher, lower in pairwise(agreed):
            if deal.figure(higher) < deal.figure(lower):
                message = Message(
                    "'{agreed_higher}' is agreed at less than '{agreed_lower}', a lower suit",
                    agreed_higher=higher,
                    agreed_lower=lower,
                )
                yield Remark(message)


@defines(q.HONOURS)
def honours_of_every_suit(deal: BostonDeal, *, ranks: tuple[str, ...]) -> list[Cards]:
    return [tuple(card(rank, suit) for rank in ranks) for suit in SUITS]


@defines(q.HONOURS_PRICE)
def honours_count_as(deal: BostonDeal, held: int, *, counts: dict[int, int]) -> Amount | None:
    return counts[held] * deal.figure(*keys(deal, "honours")) if held in counts else None


@defines(q.WINNINGS)
def slam_of_partners_and_their_overtricks(deal: BostonDeal) -> Amount | None:
    if not deal.supported or deal.tricks_made < TRICKS:
        return None
    return deal.figure(*keys(deal, "slam")) + overtricks(deal) * deal.ask(q.OVERTRICK_PRICE)
