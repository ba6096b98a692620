"""Clauses on the sides, the game and the rubber."""

from referee.engine import SETTLEMENT, Amount, Breach, Dues, Message, defines, judges, pays
from referee.games.common.going_out import GAME, agreed_stake
from referee.games.whist import questions as q
from referee.games.whist.events import ChangesPacks, Games, Objects
from referee.games.whist.questions import Side
from referee.games.whist.state import WhistDeal


@defines(q.SIDE)
def player_and_partner(deal: WhistDeal, player: str) -> Side:
    return deal.players[deal.players.index(player) % 2 :: 2]


@defines(q.AT_PUITS)
def puits_is_short_of_game_by(deal: WhistDeal, side: Side, *, points: int) -> bool:
    return deal.opening[side[0]] == deal.ask(GAME) - points


@defines(q.RUBBER_WON)
def rubber_is_won_by(deal: WhistDeal, won: Amount, *, games: int) -> bool:
    return won >= games


@judges(Games)
def rubber_is_still_open(deal: WhistDeal, games: Games) -> Breach | None:
    for player, won in games.points:
        if deal.ask(q.RUBBER_WON, won):
            message = Message(
                "with {count} games, {player} has already won the rubber", count=won, player=player
            )
            return Breach(message, ends_deal=True)
    return None


@pays(SETTLEMENT)
def rubber_wins_the_stake(deal: WhistDeal) -> Dues:
    if deal.wins_rubber:
        yield from agreed_stake(deal, deal.winners)


@judges(ChangesPacks)
def packs_change_only_by_consent(deal: WhistDeal, change: ChangesPacks) -> Breach | None:
    for objection in deal.happened(Objects):
        if objection.player != change.player and (deal.in_rubber or deal.played):
            message = Message(
                "the rubber has begun, and {player} does not consent", player=objection.player
            )
            return Breach(message)
    return None
