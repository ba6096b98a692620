"""Clauses on the board, and what is staked on it."""

from itertools import cycle

from referee.engine import STAKES, Dues, Message, Payment, Remark, defines, pays
from referee.games.bog.state import BOG, PLACES, STAKE, BogDeal
from referee.games.common.board import BOARD, box
from referee.table.cards import spell


@pays(STAKES)
def other_board_is_not_used(deal: BogDeal) -> Dues:
    if deal.declared and {*deal.declared} != {*(board := deal.ask(BOARD))}:
        message = Message(
            "the log's board is not used: under this reading it is {cards}", cards=spell(board)
        )
        yield Remark(message)


@defines(PLACES)
def players_sit_round_the_board(deal: BogDeal) -> dict[str, str]:
    return dict(zip(deal.players, cycle([*map(box, deal.ask(BOARD)), BOG])))


@defines(STAKE)
def stake_is(deal: BogDeal, *, jetons: int) -> int:
    return jetons


@pays(STAKES)
def each_stakes_on_the_compartment_before_him(deal: BogDeal) -> Dues:
    for player, compartment in deal.ask(PLACES).items():
        yield Payment(player, compartment, deal.ask(STAKE))


@pays(STAKES)
def dealer_also_stakes_on_the_bog(deal: BogDeal, *, jetons: int) -> Dues:
    yield Payment(deal.dealer, BOG, jetons)


@defines(PLACES)
def players_stake_only_when_they_are(deal: BogDeal, *, players: int) -> dict[str, str] | None:
    return {} if len(deal.players) != players else None


@pays(STAKES)
def dealer_or_eldest_covers_the_board(deal: BogDeal) -> Dues:
    payer = deal.eldest if deal.agreed.get("covers") == "eldest" else deal.dealer
    for compartment in map(box, deal.ask(BOARD)):
        if compartment not in deal.ask(PLACES).values():
            yield Payment(payer, compartment, deal.ask(STAKE))
