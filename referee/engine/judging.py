"""Judging a whole game, and finding the cruxes that its result rests on."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, repeat

from referee.engine.deal import Deal
from referee.engine.events import Seating
from referee.engine.record import Judgement, Record, Verdict
from referee.engine.referee import Departure, Referee
from referee.engine.ruleset import Ruleset
from referee.engine.stages import Staged, in_step

Judged = tuple[Judgement, list[Referee]]


def judge(
    rules: Ruleset, record: Record, *, explain: bool = False, advise: bool = False
) -> Judgement:
    """`explain` keeps every step; `advise` lists what would have been legal at a breach."""
    return judge_all([(rules, record)], explain=explain, advise=advise)[0]


def judge_all(
    games: Sequence[tuple[Ruleset, Record]], *, explain: bool = False, advise: bool = False
) -> list[Judgement]:
    appoint = partial(Referee, explain=explain, advise=advise)
    judged = in_step(_deals(rules, record, appoint) for rules, record in games)
    return in_step(map(_with_its_cruxes, judged, (record for _, record in games)))


def _deals(
    rules: Ruleset, record: Record, appoint: Callable[[Deal], Referee], trusted: Iterable[int] = ()
) -> Staged[Judged]:
    """`trusted` gives, for each deal, a line above which nothing need be judged."""
    deal: Deal | None = None
    referees, rulings = [], []
    for log, line in zip(record.deals, chain(trusted, repeat(0)), strict=False):
        previous, hindsight = deal, None
        # Where hands are hidden, a first pass shows what they held, and a second judges.
        while True:
            doubts = deal.doubts if deal else ()
            deal = rules.game(rules, record.players, log.agreed, previous, hindsight)
            deal.doubts.update(doubts)
            referee = appoint(deal)
            ruling = yield from referee.follow(log, line)
            if not referee.wants_second_pass:
                break
            hindsight, line = deal.learned(), 0
        referees.append(referee)
        rulings.append(ruling)
        # With the wrong number of players, no later deal makes sense either.
        if isinstance(referee.ended_by, Seating):
            break
    return Judgement(rules, rulings), referees


# The verdicts that a reading is sure to change, or to pay otherwise under, once it has departed so.
_OVERTURNS: dict[Departure, tuple[Verdict, ...]] = {
    "pays otherwise": ("legal", "undetermined", "illegal"),
    "objects": ("legal", "undetermined"),
    "cannot price": ("legal",),
}


def _with_its_cruxes(judged: Judged, record: Record) -> Staged[Judgement]:
    """Fills in `rests_on`. A reading still in doubt has the game replayed under it."""
    judgement, referees = judged
    if not referees or not referees[-1].deal.doubts:
        return judgement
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
        replay, _ = yield from _deals(rules.rivals[choice], record, appoint, trusted)
        if replay.verdict != verdict or replay.outcome != (outcome := outcome or judgement.outcome):
            decisive.add(choice[0])
    judgement.rests_on = [*filter(decisive.__contains__, rules.readings)]
    return judgement
