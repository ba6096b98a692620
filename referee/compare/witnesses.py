"""The search for a log on which two rulesets disagree because of one difference and no other."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product

from referee.compare.bench import Bench, Hearing, Lines
from referee.compare.playing import STAND_IN_NOTE
from referee.compare.shrinking import Tricks, shrunk
from referee.engine.ruleset import Ruleset

# For each difference: the logs that are tried, and those that are then worked on.
MOST_TRIED, MOST_WORKED = 80, 3


class Search:
    """`patches` are the left side and the right, each with this one difference removed."""

    def __init__(self, bench: Bench, patches: Sequence[Ruleset], clauses: set[str]) -> None:
        self.bench = bench
        self.patches = patches
        self.clauses = clauses

    def witness(self, candidates: list[Lines]) -> Lines | None:
        """A log that serves as it stands is best; else the other differences are got out of one."""
        near: list[Lines] = []
        for lines in islice(filter(self._concerns, candidates), MOST_TRIED):
            if self._matters(lines):
                if self.proves(lines):
                    return self._shrunk(lines, self.proves)
                near.append(lines)
        for lines in near[:MOST_WORKED]:
            small = self._shrunk(lines, self._matters)
            if found := next(filter(self.proves, self._in_other_settings(small)), None):
                return self._shrunk(found, self.proves)
        return None

    def proves(self, lines: Lines) -> bool:
        """The sides disagree, and a patch of either makes it agree with the other."""
        heard = self.bench.both(lines)
        if heard[0].outcome == heard[1].outcome or not _is_fair(*heard):
            return False
        return any(
            self.bench.hear(patch, lines).outcome == other.outcome
            for patch, other in zip(self.patches, reversed(heard), strict=True)
        )

    def _concerns(self, lines: Lines) -> bool:
        heard = self.bench.both(lines)
        return _is_fair(*heard) and any(self.clauses & each.cited for each in heard)

    def _matters(self, lines: Lines) -> bool:
        heard = self.bench.both(lines)
        patched = (self.bench.hear(patch, lines).outcome for patch in self.patches)
        return heard[0].outcome != heard[1].outcome and any(
            outcome.verdict != "unreadable" and outcome != each.outcome
            for outcome, each in zip(patched, heard, strict=True)
        )

    def _shrunk(self, lines: Lines, holds: Callable[[Lines], bool]) -> Lines:
        """Dropping a line must not make a new breach or lose a price, which would prove nothing."""
        bench = self.bench
        kinds = [_kind(heard) for heard in bench.both(lines)]

        def still_holds(shorter: Lines) -> bool:
            same = (
                _kind(bench.hear(s, shorter)) == k for s, k in zip(bench.sides, kinds, strict=True)
            )
            return all(same) and holds(shorter)

        def tricks(log: Lines) -> Tricks:
            return bench.hear(bench.sides[0], log).outcome.tricks

        return shrunk(lines, still_holds, tricks)

    def _in_other_settings(self, lines: Lines) -> Iterator[Lines]:
        """An agreement, an empty pool or a price of nothing may hush other differences."""
        terms = {k: t for side in self.bench.sides for k, t in side.plan.agreed.items()}
        choices = [f"agreed: {key} = {c}" for key, term in terms.items() for c in term.choices[1:]]
        pools = ["pool: 0", "pool: 40"]
        yield lines
        for choice, pool in product(["", *choices], ["", *pools]):
            kept = (line for line in lines if not (pool and line.startswith("pool:")))
            log = self.bench.priced((*filter(None, (choice, pool)), *kept), *self.patches)
            yield log
            yield from (tuple(_at_price(line, price) for line in log) for price in (0, 2, 4))


def _at_price(line: str, price: int) -> str:
    key, _, value = line.partition("#")[0].partition("=")
    is_price = key.startswith("agreed:") and value.strip().isdigit()
    return f"{key}= {price}  # {STAND_IN_NOTE}" if is_price else line


def _is_fair(left: Hearing, right: Hearing) -> bool:
    """Both read and price the log. If both find a breach, it is the same one."""
    lines = [{breach.line for breach in heard.breaches} for heard in (left, right)]
    if all(lines) and lines[0] != lines[1]:
        return False
    verdicts = {left.outcome.verdict, right.outcome.verdict}
    return verdicts <= {"legal", "illegal"} and None not in left.outcome.won + right.outcome.won


def _kind(heard: Hearing) -> object:
    breaches = {breach.rules[0].clause for breach in heard.breaches}
    return heard.outcome.verdict, breaches, None in heard.outcome.won
