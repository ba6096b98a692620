"""The search for a log on which two rulesets disagree because of one difference and no other."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, groupby, islice, product

from referee.compare.divergences import SIDES, Divergence, Texts, patched
from referee.compare.runner import Lines, Result, Runner
from referee.compare.shrinking import Tricks, shrunk
from referee.compare.texts import clauses_of
from referee.simulate.playing import STAND_IN_NOTE

# For each difference: the logs that are tried, and those that are then worked on.
MOST_TRIED, MOST_WORKED = 30, 3
SHORT_ENOUGH = 12


class WitnessSearch:
    """`found` are all the differences between the two sides, of which this is one."""

    def __init__(
        self, runner: Runner, texts: Texts, divergence: Divergence, found: Sequence[Divergence]
    ) -> None:
        self.runner = runner
        self.patches = [patched(runner.library, texts, divergence, side) for side in SIDES]
        self.clauses = {id for rules in divergence.rules for id in clauses_of(rules)}
        self.quoted = [
            self.clauses.intersection(clauses_of(text.rules_of(filter(text.speaks, ids))))
            for text, ids in zip(texts, divergence.clauses, strict=True)
        ]
        others = [each for each in found if each is not divergence]
        self.others = {rule.clause for each in others for rule in chain(*each.rules)} - self.clauses
        # A ladder or a tariff serves several differences, so the log must call on what is peculiar
        # to this one.
        leading = _leading(texts, divergence)
        self.peculiar = leading.difference(*(_leading(texts, each) for each in others)) or leading

    def witness(self, candidates: Sequence[Lines]) -> Lines | None:
        """A log that serves as it stands is best; else the other differences are got out of one."""
        found: list[Lines] = []
        for lines in islice(self._proofs(candidates), MOST_WORKED):
            found.append(self._shrunk(lines, self._proves))
            if len(found[-1]) <= SHORT_ENOUGH:
                break
        return min(found, key=len, default=None)

    def _proofs(self, candidates: Sequence[Lines]) -> Iterator[Lines]:
        concerned = sorted(filter(self._aptness, candidates), key=self._promise)
        for _, equals in groupby(concerned, self._aptness):
            near: list[Lines] = []
            for lines in filter(self._matters, islice(equals, MOST_TRIED)):
                if self._proves(lines):
                    yield lines
                else:
                    near.append(lines)
            # Where nothing has a price, only the fixed payments are left to differ.
            free = (tuple(_at_price(line, 0) for line in lines) for lines in near)
            yield from filter(self._proves, filter(self._aptness, free))
            for lines in near[:MOST_WORKED]:
                small = self._shrunk(lines, self._matters)
                settings = filter(self._aptness, self._in_other_settings(small))
                yield from islice(filter(self._proves, settings), 1)

    def _aptness(self, lines: Lines) -> int:
        """0 if the difference plays no part; 1, and 1 more for each side whose words do."""
        results = self.runner.both(lines)
        cited = results[0].cited | results[1].cited
        if not (_is_fair(*results) and cited & self.clauses and cited & self.peculiar):
            return 0
        return 1 + sum(bool(self.quoted[side] & results[side].cited) for side in SIDES)

    def _promise(self, lines: Lines) -> tuple[int, int, int]:
        left, right = self.runner.both(lines)
        others = len(self.others & (left.cited | right.cited))
        return -self._aptness(lines), _unproved(left, right), others

    def _proves(self, lines: Lines) -> bool:
        """The sides disagree, and a patch makes one agree with the other, for the same reasons."""
        results = self.runner.both(lines)
        if results[0].outcome == results[1].outcome or not _is_fair(*results):
            return False
        mended = (self.runner.run(patch, lines) for patch in self.patches)
        return any(
            ours.outcome == theirs.outcome and _grounds(ours) == _grounds(theirs)
            for ours, theirs in zip(mended, reversed(results), strict=True)
        )

    def _matters(self, lines: Lines) -> bool:
        results = self.runner.both(lines)
        mended = (self.runner.run(patch, lines) for patch in self.patches)
        return results[0].outcome != results[1].outcome and any(
            new.outcome.verdict != "unreadable" and new.outcome != old.outcome
            for new, old in zip(mended, results, strict=True)
        )

    def _shrunk(self, lines: Lines, holds: Callable[[Lines], bool]) -> Lines:
        """Dropping a line must not make a new breach, nor lose the clauses that are quoted."""
        runner, aptness = self.runner, self._aptness(lines)
        broken = [_broken(result) for result in runner.both(lines)]
        unproved = _unproved(*runner.both(lines))

        def still_holds(shorter: Lines) -> bool:
            for rules, clauses in zip(runner.sides, broken, strict=True):
                result = runner.run(rules, shorter)
                if not _is_judged(result) or _broken(result) - clauses:
                    return False
            as_sure = _unproved(*runner.both(shorter)) <= unproved
            return as_sure and self._aptness(shorter) >= aptness and holds(shorter)

        def tricks(log: Lines) -> Tricks:
            return runner.run(runner.sides[0], log).outcome.tricks

        return shrunk(lines, still_holds, tricks)

    def _in_other_settings(self, lines: Lines) -> Iterator[Lines]:
        """An agreement, an empty pool or another price may hush the other differences."""
        terms = {k: t for side in self.runner.sides for k, t in side.plan.agreed.items()}
        choices = [f"agreed: {key} = {c}" for key, term in terms.items() for c in term.choices[1:]]
        for pool, choice in product(["", "pool: 0"], ["", *choices]):
            kept = (line for line in lines if not (pool and line.startswith("pool:")))
            log = self.runner.priced((*filter(None, (choice, pool)), *kept), *self.patches)
            yield log
            yield from (tuple(_at_price(line, price) for line in log) for price in (2, 4, 0))


def _leading(texts: Texts, divergence: Divergence) -> set[str]:
    """The clauses that run what a parallel names first on each side, or else all that differ."""
    if not divergence.annotated:
        return {id for rules in divergence.rules for id in clauses_of(rules)}
    firsts = (text.rules_of(ids[:1]) for text, ids in zip(texts, divergence.clauses, strict=True))
    return {id for rules in firsts for id in clauses_of(rules)}


def _at_price(line: str, price: int) -> str:
    key, _, value = line.partition("#")[0].partition("=")
    is_price = key.startswith("agreed:") and value.strip().isdigit()
    return f"{key}= {price}  # {STAND_IN_NOTE}" if is_price else line


def _is_judged(result: Result) -> bool:
    return result.outcome.verdict in ("legal", "illegal") and None not in result.outcome.won


def _is_fair(left: Result, right: Result) -> bool:
    """Both read and price the log. If both find breaches, they are the same ones."""
    lines = [{breach.line for breach in result.breaches} for result in (left, right)]
    return _is_judged(left) and _is_judged(right) and (lines[0] == lines[1] or not all(lines))


def _unproved(left: Result, right: Result) -> int:
    """A log should not be legal on one side only because it shows too little to check."""
    if left.outcome.verdict == right.outcome.verdict:
        return 0
    return right.unchecked if left.breaches else left.unchecked


def _broken(result: Result) -> set[str]:
    return {breach.rules[0].clause for breach in result.breaches}


def _grounds(result: Result) -> list[object]:
    return [(breach.line, breach.rules[0].function) for breach in result.breaches]
