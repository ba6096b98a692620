"""Clauses on the jetons that each player has to be rid of."""

from referee.engine import (
    SETTLEMENT,
    Breach,
    Dues,
    Gap,
    Message,
    Score,
    defines,
    judges,
    pays,
    permits,
)
from referee.engine.events import Standing
from referee.games.common.events import Took
from referee.games.common.going_out import OUT, agreed_stake
from referee.games.rams.state import JETONS, TRICKLESS, TRICKS_WON, UNOPPOSED, RamsDeal


@defines(JETONS)
def each_begins_with(deal: RamsDeal, *, jetons: int) -> int:
    return jetons


def _sheds(deal: RamsDeal, player: str, jetons: int) -> Score:
    return Score(player, -min(jetons, deal.points[player]))


@pays(TRICKS_WON)
def each_trick_sheds(deal: RamsDeal, player: str, tricks: int, *, jetons: int) -> Dues:
    yield _sheds(deal, player, tricks * jetons)


@pays(UNOPPOSED)
def lone_player_sheds(deal: RamsDeal, *, jetons: int) -> Dues:
    if deal.lone_player:
        yield _sheds(deal, deal.lone_player, jetons)


@defines(TRICKLESS)
def stayed_in_and_took_no_trick(deal: RamsDeal, player: str) -> bool:
    return not deal.unplayed and player in deal.staying and not deal.tricks[player]


@pays(SETTLEMENT)
def trickless_player_takes_more(deal: RamsDeal, *, jetons: int) -> Dues:
    if not deal.winners:
        yield from (Score(player, jetons) for player in deal.players if deal.ask(TRICKLESS, player))


@defines(OUT)
def first_with_no_jeton_wins(deal: RamsDeal) -> tuple[str, ...]:
    return tuple(player for player in deal.players if not deal.points[player])


@permits(Took)
def sheet_may_stop_at_the_winning_trick(deal: RamsDeal, took: Took) -> bool:
    counts = deal.claimed | {took.player: took.tricks}
    total = sum(counts.get(player, deal.won_in_play(player)) for player in deal.players)
    sound = took.player not in (*deal.claimed, *deal.passed) and not deal.winners
    short = deal.won_in_play(took.player) <= took.tricks and total < deal.trick_count
    return sound and short and deal.goes_out_by(counts)


@judges(Standing)
def all_still_have_jetons(deal: RamsDeal, standing: Standing) -> Breach | None:
    for player, jetons in standing.points:
        if jetons <= 0:
            message = Message(
                "with {points}, {player} has already won the game", points=jetons, player=player
            )
            return Breach(message, ends_deal=True)
    return None


@pays(SETTLEMENT)
def only_one_is_first(deal: RamsDeal) -> Dues:
    if len(deal.winners) > 1:
        yield Gap(
            "more than one is out, and the log does not show the order of the tricks; "
            "in place of the counts, write 'trick: CARDS' for each trick"
        )


@pays(SETTLEMENT)
def first_out_wins_the_stake(deal: RamsDeal) -> Dues:
    if len(deal.winners) == 1:
        yield from agreed_stake(deal, deal.winners)
