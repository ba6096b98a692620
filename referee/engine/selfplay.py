"""Playing legal games, from the same functions that judge them."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from referee.engine.deal import Agreed, Deal
from referee.engine.evaluator import Evaluator
from referee.engine.events import Event, Header, Move, NewDeal, Offer, Seating
from referee.engine.referee import Referee, legal_moves
from referee.engine.ruleset import Ruleset
from referee.errors import RefereeError

Policy = Callable[[Deal, Sequence[Move], Random], Move]
NAMES = (
    "Anne", "Bruno", "Claire", "Denis", "Élise", "Félix", "Gabrielle", "Henri", "Irène", "Jules",
)  # fmt: skip
MOST_MOVES = 5000


def at_random(deal: Deal, moves: Sequence[Move], rng: Random) -> Move:
    """A random verb, then a random move with it, so that one pass weighs as much as all bids."""
    verb = rng.choice(list(dict.fromkeys(map(type, moves))))
    return rng.choice([move for move in moves if type(move) is verb])


def play(
    rules: Ruleset,
    rng: Random,
    *,
    deals: int = 1,
    seats: int | None = None,
    agreed: Agreed | None = None,
    policy: Policy = at_random,
    evaluator: Callable[[Any], Evaluator] = Evaluator,
) -> Iterator[tuple[Deal, Event]]:
    """Each event of a game, with the deal as it stands just before it. The game may end early."""
    players = NAMES[: seats or rules.plan.seats]
    previous = None
    for number in range(1, deals + 1):
        deal = rules.game(evaluator(rules), players, agreed or {}, previous)
        opening = NewDeal(number) if previous else Seating(players)
        if previous and deal.objections(opening):
            return
        referee = Referee(deal)
        for event in _events(referee, opening, rng, policy):
            yield deal, event
            referee.hear([(0, event)])
            for finding in referee.findings:
                if finding.kind == "breach":
                    raise RefereeError(f"{rules.id} refuses '{event}': {finding.message}")
        if deal.over:
            referee.settle()
        previous = deal


def _events(referee: Referee, opening: Event, rng: Random, policy: Policy) -> Iterator[Event]:
    deal = referee.deal
    yield opening
    dealt = list(deal.shuffle(rng))
    yield from (event for event in dealt if isinstance(event, Header))
    referee.begin()
    yield from (event for event in dealt if not isinstance(event, Header))
    for _ in range(MOST_MOVES):
        if deal.over:
            return
        event = deal.chance(rng)
        if event is None:
            moves = [move for move in legal_moves(deal) if not isinstance(move, Offer)]
            if not moves:
                id = deal.evaluator.rules.id
                raise RefereeError(f"{id} leaves no legal move in an unfinished deal")
            event = deal.outcome(policy(deal, moves, rng), rng)
        yield event
