"""Logs on which two rulesets disagree, from which the witnesses are then cut."""

from collections.abc import Iterator
from random import Random

from referee.api.examples import examples
from referee.compare.bench import Bench, Lines
from referee.compare.players import policy_for
from referee.compare.playing import played
from referee.compare.shrinking import in_tricks
from referee.engine import Event, Unpriced
from referee.engine.ruleset import Ruleset
from referee.engine.selfplay import Policy, at_random, play
from referee.games.common.events import Discard, Holds, Play, Took
from referee.games.common.tricks import TrickDeal
from referee.logs.lines import key_of, tidy

# For each side. A score sheet costs a fraction of a game played out.
GAMES, LONG_GAMES, SHEETS = 12, 2, 60


def candidates(bench: Bench, seed: int) -> list[Lines]:
    """Shortest first. A log is also tried as far as its first breach under either side."""
    found: dict[Lines, None] = {}
    for rules in bench.sides:
        for lines in (*_played(rules, seed), *_worked(bench, rules)):
            if any(heard.outcome.verdict == "unreadable" for heard in bench.both(lines)):
                continue
            breaches = (breach.line for heard in bench.both(lines) for breach in heard.breaches)
            # Lines count from 2, after the one that names the ruleset.
            for log in (lines[: min(breaches, default=len(lines) + 1) - 1], lines):
                left, right = bench.both(log := bench.priced(log))
                if left.outcome != right.outcome:
                    found[log] = None
    return sorted(found, key=len)


def _played(rules: Ruleset, seed: int) -> Iterator[Lines]:
    policies = policy_for(rules)[0], at_random
    for number in range(GAMES + LONG_GAMES):
        deals = 1 if number < GAMES else 3
        game = played(rules, f"{seed} {number}", policies[number % 2], {}, deals)
        lines = tuple(line for line in game.lines() if not line.startswith(("rules:", "reading:")))
        yield lines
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


def _worked(bench: Bench, rules: Ruleset) -> Iterator[Lines]:
    """The worked examples reach what legal play does not, such as a revoke or a misdeal."""
    for example in examples(bench.library, rules.id):
        lines = filter(None, (tidy(text) for _, text in example.sheet.lines))
        ignored = ("rules", "title", "expect", "reading")
        yield tuple(line for line in lines if key_of(line.partition(":")[0]) not in ignored)
