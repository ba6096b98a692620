"""Games that last until someone goes out on points: the state, and its clauses."""

from collections.abc import Sequence

from referee.engine import (
    SETTLEMENT,
    Breach,
    Deal,
    Dues,
    Message,
    Moment,
    Payment,
    Question,
    defines,
    judges,
    pays,
)
from referee.engine.events import Standing

GAME = Question[int]("how many points are game", 0, routine=True)
OUT = Question[tuple[str, ...]]("who has won the game, as the score stands", ())


class GoingOut(Deal):
    """Comes first among a state's bases. The deal after a game is won begins the next."""

    scored_in_points = True

    def prepare(self) -> None:
        super().prepare()
        self.winners: tuple[str, ...] = ()
        if isinstance(self.previous, GoingOut) and self.previous.winners:
            self.new_game()

    def new_game(self) -> None:
        self.points = dict.fromkeys(self.players, 0)

    def count(self, moment: Moment, *about: object) -> None:
        """Mark what falls due, and see whether it wins the game."""
        self.pay(moment, *about)
        self.see_who_is_out()

    def see_who_is_out(self) -> None:
        self.winners = self.winners or self.ask(OUT)


@defines(GAME)
def game_is(deal: Deal, *, points: int) -> int:
    return points


@defines(OUT)
def first_to_reach_game_wins(deal: Deal) -> tuple[str, ...]:
    game = deal.ask(GAME)
    return tuple(player for player in deal.players if deal.points[player] >= game)


@defines(OUT)
def highest_to_reach_game_wins(deal: Deal) -> tuple[str, ...]:
    best = max(deal.points.values())
    leaders = tuple(player for player in deal.players if deal.points[player] == best)
    return leaders if best >= deal.ask(GAME) and len(leaders) == 1 else ()


@judges(Standing)
def score_is_short_of_game(deal: Deal, standing: Standing) -> Breach | None:
    for player, points in standing.points:
        if points >= deal.ask(GAME):
            message = Message(
                "with {points}, {player} has already won the game", points=points, player=player
            )
            return Breach(message, ends_deal=True)
    return None


def agreed_stake(deal: Deal, winners: Sequence[str]) -> Dues:
    """Each loser pays one winner. With no stake agreed, the game is played for nothing."""
    if winners and "stake" in deal.agreed:
        for place, loser in enumerate(deal.others(*winners)):
            yield Payment(loser, winners[place % len(winners)], deal.figure("stake"))


@pays(SETTLEMENT)
def game_wins_the_stake(deal: GoingOut) -> Dues:
    yield from agreed_stake(deal, deal.winners)
