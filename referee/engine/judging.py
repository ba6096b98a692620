"""Judging a whole game, and finding the cruxes that its result rests on."""

from referee.engine.deal import Deal
from referee.engine.events import Seating
from referee.engine.record import Judgement, Record, Verdict
from referee.engine.referee import Departure, Referee
from referee.engine.ruleset import Choice, Ruleset


def judge(
    rules: Ruleset, record: Record, *, explain: bool = False, advise: bool = False
) -> Judgement:
    """`explain` keeps every step; `advise` lists what would have been legal at a breach."""
    judgement = Judgement(rules, [])
    doubts: set[Choice] = set()
    departures: set[tuple[str, Departure]] = set()
    previous: Deal | None = None
    for log in record.deals:
        hindsight = None
        # Where hands are hidden, a first pass shows what they held, and a second judges.
        while True:
            deal = rules.game(rules, record.players, log.agreed, previous, hindsight)
            deal.doubts |= doubts
            referee = Referee(deal, explain=explain, advise=advise)
            ruling = referee.follow(log)
            doubts = deal.doubts
            if not referee.wants_second_pass:
                break
            hindsight = deal.learned()
        judgement.rulings.append(ruling)
        departures |= referee.rivals
        previous = deal
        # With the wrong number of players, no later deal makes sense either.
        if isinstance(referee.ended_by, Seating):
            break
    if doubts:
        judgement.rests_on = _rests_on(judgement, record, doubts, departures)
    return judgement


# The verdicts that a reading is sure to change, or to pay otherwise under, once it has departed so.
_OVERTURNS: dict[Departure, tuple[Verdict, ...]] = {
    "pays otherwise": ("legal", "undetermined", "illegal"),
    "objects": ("legal", "undetermined"),
    "cannot price": ("legal",),
}


def _rests_on(
    judgement: Judgement,
    record: Record,
    doubts: set[Choice],
    departures: set[tuple[str, Departure]],
) -> list[str]:
    """A reading still in doubt has the game replayed under it."""
    rules, verdict, outcome = judgement.rules, judgement.verdict, None
    decisive = {crux for crux, how in departures if verdict in _OVERTURNS[how]}
    for choice in doubts:
        if choice[0] not in decisive:
            replay = judge(rules.rivals[choice], record)
            if replay.verdict != verdict or replay.outcome != (
                outcome := outcome or judgement.outcome
            ):
                decisive.add(choice[0])
    return [crux for crux in rules.readings if crux in decisive]
