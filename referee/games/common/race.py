"""Clauses on a game that is a race to so many points."""

from referee.engine import Breach, Deal, Question, defines, judges
from referee.engine.events import NewDeal

WINNER = Question[str | None]("who has won the game, as this deal leaves the score", None)


@defines(WINNER)
def highest_to_reach(deal: Deal, played: Deal, *, points: int) -> str | None:
    first, *rest = sorted(played.players, key=played.points.__getitem__, reverse=True)
    best = played.points[first]
    return first if best >= points and all(played.points[p] < best for p in rest) else None


@judges(NewDeal)
def no_deal_once_the_game_is_won(deal: Deal, new: NewDeal) -> Breach | None:
    if deal.previous and (winner := deal.ask(WINNER, deal.previous)):
        message = f"{winner} has won the game: begin another with a 'rules:' line"
        return Breach(message, ends_deal=True)
    return None


def result(deal: Deal) -> list[str]:
    """For the caption of the deal that ends the game."""
    winner = deal.over and deal.ask(WINNER, deal)
    return [f"{winner} wins the game with {deal.points[winner]}"] if winner else []
