"""Clauses on the board, the pack and the turn-up."""

from referee.engine import Breach, Message, defines, judges, permits
from referee.engine.events import Seating
from referee.games.bog.events import Exchanges
from referee.games.bog.state import EXTRA_CARDS, TAKEN_OUT, BogDeal
from referee.games.common.board import BOARD
from referee.games.common.cards import PACK
from referee.games.common.events import Holds, Play, TurnUp
from referee.games.common.showing import Shows
from referee.table.cards import SUITS, Card, Cards, card, pack


@defines(BOARD)
def board_is_as_declared(deal: BogDeal) -> Cards | None:
    return deal.declared or None


@defines(PACK)
def sevens_are_taken_out(deal: BogDeal, *, players: int, ranks: tuple[str, ...]) -> Cards | None:
    return pack(ranks) if len(deal.players) == players else None


@defines(TAKEN_OUT)
def one_card_is_taken_out(deal: BogDeal, *, players: int, rank: str) -> str | None:
    return rank if len(deal.players) == players and "pack" not in deal.agreed else None


@judges(Holds, Shows, Play)
def card_taken_out_does_not_appear(deal: BogDeal, event: Holds | Shows | Play) -> Breach | None:
    rank = deal.ask(TAKEN_OUT)
    cards = (event.card,) if isinstance(event, Play) else event.cards
    if rank and any(card.rank == rank for card in cards):
        seen = {*cards, *deal.face_up, *sum(deal.dealt.values(), ())}
        if isinstance(event, Play | Shows):
            seen.update(c for c in deal.pack if not deal.hands.is_unseen(c))
        if all(card(rank, suit) in seen for suit in SUITS):
            message = Message("one {rank} must be taken out, but all four are in use", rank=rank)
            return Breach(message, ends_deal=True)
    return None


@permits(Seating)
def others_may_play_by_agreement(
    deal: BogDeal, seating: Seating, *, players: tuple[int, ...]
) -> bool:
    return len(seating.players) in players


@permits(TurnUp)
def turn_up_is_called_trump(deal: BogDeal, header: TurnUp) -> bool:
    return header.card in deal.ask(PACK)


@defines(EXTRA_CARDS)
def turn_up_counts_for_the_dealer(deal: BogDeal, player: str) -> list[Card | None] | None:
    return [deal.turn_up] if player == deal.dealer else None


@judges(Exchanges)
def turn_up_stays_on_the_table(deal: BogDeal, exchange: Exchanges) -> Breach:
    return Breach("the turn-up may complete the dealer's bog, but it stays on the table")
