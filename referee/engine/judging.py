"""Judging a whole game, and finding the cruxes that its result rests on."""

from referee.engine.deal import Deal
from referee.engine.events import Seating
from referee.engine.record import Judgement, Record
from referee.engine.referee import Referee
from referee.engine.ruleset import Choice, Ruleset


def judge(
    rules: Ruleset, record: Record, *, explain: bool = False, advise: bool = False
) -> Judgement:
    """`explain` keeps every step; `advise` lists what would have been legal at a breach."""
    judgement = Judgement(rules, [])
    doubts: set[Choice] = set()
    decisive: set[str] = set()
    objecting: set[str] = set()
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
        decisive |= referee.pay_otherwise
        objecting |= referee.object
        previous = deal
        # With the wrong number of players, no later deal makes sense either.
        if isinstance(referee.ended_by, Seating):
            break
    if objecting and judgement.verdict in ("legal", "undetermined"):
        decisive |= objecting
    outcome = None
    for choice in doubts:
        if choice[0] not in decisive:
            outcome = outcome or judgement.outcome
            if judge(rules.rivals[choice], record).outcome != outcome:
                decisive.add(choice[0])
    judgement.rests_on = [crux for crux in rules.readings if crux in decisive] if decisive else []
    return judgement
