"""Judging a whole game, and finding the cruxes that its result rests on."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, repeat

from referee.engine.deal import Deal
from referee.engine.events import Seating
from referee.engine.record import Judgement, Record, Ruling, Verdict
from referee.engine.referee import Departure, Referee
from referee.engine.ruleset import Ruleset


def judge(
    rules: Ruleset, record: Record, *, explain: bool = False, advise: bool = False
) -> Judgement:
    """`explain` keeps every step; `advise` lists what would have been legal at a breach."""
    referees, rulings = [], []
    for referee, ruling in _deals(rules, record, partial(Referee, explain=explain, advise=advise)):
        referees.append(referee)
        rulings.append(ruling)
    judgement = Judgement(rules, rulings)
    if referees and referees[-1].deal.doubts:
        judgement.rests_on = _rests_on(judgement, record, referees)
    return judgement


def _deals(
    rules: Ruleset, record: Record, appoint: Callable[[Deal], Referee], trusted: Iterable[int] = ()
) -> Iterator[tuple[Referee, Ruling]]:
    """`trusted` gives, for each deal, a line above which nothing need be judged."""
    deal: Deal | None = None
    for log, line in zip(record.deals, chain(trusted, repeat(0)), strict=False):
        previous, hindsight = deal, None
        # Where hands are hidden, a first pass shows what they held, and a second judges.
        while True:
            doubts = deal.doubts if deal else ()
            deal = rules.game(rules, record.players, log.agreed, previous, hindsight)
            deal.doubts.update(doubts)
            referee = appoint(deal)
            ruling = referee.follow(log, line)
            if not referee.wants_second_pass:
                break
            hindsight, line = deal.learned(), 0
        yield referee, ruling
        # With the wrong number of players, no later deal makes sense either.
        if isinstance(referee.ended_by, Seating):
            return


# The verdicts that a reading is sure to change, or to pay otherwise under, once it has departed so.
_OVERTURNS: dict[Departure, tuple[Verdict, ...]] = {
    "pays otherwise": ("legal", "undetermined", "illegal"),
    "objects": ("legal", "undetermined"),
    "cannot price": ("legal",),
}


def _rests_on(judgement: Judgement, record: Record, referees: list[Referee]) -> list[str]:
    """A reading still in doubt has the game replayed under it."""
    rules, verdict, outcome = judgement.rules, judgement.verdict, None
    decisive = {
        crux for each in referees for crux, how in each.rivals if verdict in _OVERTURNS[how]
    }
    for choice in referees[-1].deal.doubts:
        if choice[0] in decisive:
            continue
        # Where we found no breach, the replay's first is enough, unless hindsight might undo it.
        in_one_pass = all(each.deal.hindsight is None for each in referees)
        appoint = partial(Referee, hasty=in_one_pass and verdict in _OVERTURNS["objects"])
        trusted = [each.unopposed.get(choice, 0) for each in referees]
        deals = _deals(rules.rivals[choice], record, appoint, trusted)
        replay = Judgement(rules.rivals[choice], [ruling for _, ruling in deals])
        if replay.verdict != verdict or replay.outcome != (outcome := outcome or judgement.outcome):
            decisive.add(choice[0])
    return [crux for crux in rules.readings if crux in decisive]
