"""Logs on which two rulesets disagree, from which the witnesses are then cut."""

from collections.abc import Iterator, Sequence
from itertools import product, takewhile
from random import Random

from referee.api.examples import Example, examples
from referee.compare.bench import Bench, Lines
from referee.compare.players import policy_for
from referee.compare.playing import agreed_lines, played
from referee.compare.shrinking import in_tricks
from referee.engine import Event, Move, Unpriced
from referee.engine.deal import Agreed
from referee.engine.ruleset import Ruleset
from referee.engine.selfplay import NAMES, Policy, at_random, play
from referee.errors import RefereeError
from referee.games.common.events import Discard, Holds, Play, Took
from referee.games.common.tricks import TrickDeal
from referee.logs.lines import key_of, tidy

# For each side. A score sheet costs a fraction of a game played out.
GAMES, LONG_GAMES, SHEETS = 12, 2, 60


def candidates(bench: Bench, seed: int) -> list[Lines]:
    """Shortest first. A log is also tried as far as its first breach under either side."""
    worked = examples(bench.library, *dict.fromkeys(rules.id for rules in bench.sides))
    seats, bench.figures = _common_ground(bench, worked)
    logs = [lines for rules in bench.sides for lines in _played(rules, seed, seats, bench.figures)]
    found: dict[Lines, None] = {}
    for lines in map(bench.priced, [*logs, *map(_bare, worked)]):
        heard = bench.both(lines)
        if any(each.outcome.verdict == "unreadable" for each in heard):
            continue
        breaches = [breach.line for each in heard for breach in each.breaches]
        # Lines count from 2, after the one that names the ruleset.
        for log in (lines[: min(breaches, default=len(lines) + 1) - 1], lines):
            left, right = bench.both(log)
            if left.outcome != right.outcome:
                found[log] = None
    return sorted(found, key=len)


def _common_ground(bench: Bench, worked: Sequence[Example]) -> tuple[int | None, Agreed]:
    """A number of players and some figures with which both sides can begin a deal, best alike."""
    records = [example.game.log.record for example in worked]
    seats = [rules.plan.seats for rules in bench.sides] + [len(r.players) for r in records]
    figures = [{}, *(record.deals[0].agreed for record in records)]
    ground: list[tuple[int | None, Agreed]] = []
    for agreed, count in product({str(a): a for a in figures}.values(), dict.fromkeys(seats)):
        try:
            dealing = play(bench.sides[0], Random(0), seats=min(count, len(NAMES)), agreed=agreed)
            events = takewhile(lambda e: not isinstance(e, Move), (e for _, e in dealing))
            left, right = bench.both((*agreed_lines(agreed, {}), *map(str, events)))
        except (Unpriced, RefereeError):
            continue
        if left.outcome.verdict == right.outcome.verdict == "legal":
            if left.outcome == right.outcome:
                return count, agreed
            ground.append((count, agreed))
    return ground[0] if ground else (None, {})


def _played(rules: Ruleset, seed: int, seats: int | None, agreed: Agreed) -> Iterator[Lines]:
    """The prices are left out, to be put back where either side needs them."""
    policies = policy_for(rules)[0], at_random
    for number in range(GAMES + LONG_GAMES):
        deals, policy = 1 if number < GAMES else 3, policies[number % 2]
        game = played(rules, f"{seed} {number}", policy, agreed, deals=deals, seats=seats)
        yield (lines := tuple(map(str, game.events)))
        if issubclass(rules.game, TrickDeal):
            yield in_tricks(lines)
    if issubclass(rules.game, TrickDeal):
        rng = Random(seed)
        for number in range(SHEETS):
            yield from _sheets(rules, rng, policies[number % 2])


def _sheets(rules: Ruleset, rng: Random, policy: Policy) -> Iterator[Lines]:
    """A game as far as the first card, and then any count of the tricks, with hands and without."""
    events: list[Event] = []
    try:
        for deal, event in play(rules, rng, policy=policy):
            if isinstance(event, Play) and isinstance(deal, TrickDeal):
                weights = [rng.random() ** 3 for _ in deal.in_play]
                takers = rng.choices(deal.in_play, weights, k=deal.trick_count)
                events += [Took(player, takers.count(player)) for player in deal.in_play]
                break
            events.append(event)
    except Unpriced:
        return
    yield tuple(map(str, events))
    yield tuple(str(event) for event in events if not isinstance(event, Holds | Discard))


def _bare(example: Example) -> Lines:
    """The worked examples reach what legal play does not, such as a revoke or a misdeal."""
    lines = filter(None, (tidy(text) for _, text in example.sheet.lines))
    ignored = ("rules", "title", "expect", "reading")
    return tuple(line for line in lines if key_of(line.partition(":")[0]) not in ignored)
