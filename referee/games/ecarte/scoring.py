"""Clauses on the points for the king and for the tricks."""

from referee.engine import Breach, Dues, Message, Score, defines, judges, pays, permits
from referee.games.ecarte.events import DeclaresKing, Refuses
from referee.games.ecarte.state import FOR_THE_DEAL, KING, TRICKS, TURNED, EcarteDeal


@pays(TURNED)
def king_turned_up(deal: EcarteDeal, *, points: int) -> Dues:
    if deal.turn_up and deal.turn_up is deal.king:
        yield Score(deal.dealer, points)


@judges(DeclaresKing)
def king_is_declared_before_playing(deal: EcarteDeal, declares: DeclaresKing) -> Breach | None:
    player = declares.player
    if deal.king_declared:
        return Breach("the king has already been declared")
    if any(play.player == player for play in deal.played):
        message = Message(
            "{player} has played a card, and may no longer declare the king", player=player
        )
        return Breach(message)
    if deal.king and not deal.hands.may_hold(player, deal.king):
        return Breach(Message("{player} does not hold {cards}", player=player, cards=deal.king))
    return None


@permits(DeclaresKing)
def sheet_notes_the_king_after_the_tricks(deal: EcarteDeal, declares: DeclaresKing) -> bool:
    return bool(deal.claimed)


@pays(KING)
def king_declared(deal: EcarteDeal, player: str, *, points: int) -> Dues:
    yield Score(player, points)


@defines(FOR_THE_DEAL)
def point_or_vole(deal: EcarteDeal, *, point: int, vole: int) -> int:
    return vole if deal.tricks[deal.winner] == deal.trick_count else point


@pays(TRICKS)
def winner_of_the_deal_marks(deal: EcarteDeal) -> Dues:
    yield Score(deal.winner, deal.ask(FOR_THE_DEAL))


def _played_straight_off_and_lost(deal: EcarteDeal) -> bool:
    return deal.last is None and deal.winner != deal.eldest


@defines(FOR_THE_DEAL)
def not_asking_and_losing_gives(deal: EcarteDeal, *, points: int) -> int | None:
    return points if _played_straight_off_and_lost(deal) else None


@pays(TRICKS)
def not_asking_and_losing_takes_off(deal: EcarteDeal, *, points: int) -> Dues:
    if _played_straight_off_and_lost(deal):
        yield Score(deal.eldest, -points)


@defines(FOR_THE_DEAL)
def refusing_at_once_and_losing_gives(deal: EcarteDeal, *, points: int) -> int | None:
    refused_at_once = isinstance(deal.last, Refuses) and not deal.exchanges
    return points if refused_at_once and deal.winner != deal.dealer else None
