"""Where a variant stands on each point of its game, found by running the point's trials."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from referee.api.library import Library
from referee.compare.runner import Runner
from referee.compare.shape import Hinge
from referee.compare.texts import Text
from referee.engine.readings import RulesetWithRivals
from referee.engine.rule import Rule
from referee.engine.ruleset import Ruleset
from referee.games.common.points import Answer, Lines, Point, Trial, Trials
from referee.simulate.playing import agreed_lines


class Stance(NamedTuple):
    """`wanting` has, for each price that the players must agree, whether it is lost."""

    words: str | None
    answers: dict[Hashable, Answer]
    wanting: list[bool]

    @property
    def cited(self) -> set[Rule]:
        return {rule for answer in self.answers.values() for rule in answer.trial.cited}

    def parted_from(self, other: "Stance") -> list[Hashable]:
        """The cases that both answer, and not alike."""
        shared = (case for case in self.answers if case in other.answers)
        return [c for c in shared if self.answers[c].value != other.answers[c].value]


class Variant(Text):
    """A text that is questioned. Each answer is worked out once."""

    @cached_property
    def points(self) -> Sequence[Point]:
        return self.library.beside_the_state(self.rules.id, "points", "POINTS") or ()

    @cached_property
    def _runner(self) -> Runner:
        return Runner(self.library, [self.rules])

    @cached_property
    def _stances(self) -> dict[tuple[Point, Ruleset], Stance]:
        return {}

    def stance(self, point: Point, rival: Ruleset | None = None) -> Stance:
        rules = rival or self.rules
        if (point, rules) not in self._stances:
            trials = Trials(partial(self._trial, rules), rules.plan.agreed)
            with self.library.blaming():
                words = point.ask(trials)
            # Words that rest on no answer are a guess: the variant could play none of the trials.
            words = words if trials.answers or trials.wanting else None
            self._stances[point, rules] = Stance(words, trials.answers, trials.wanting)
        return self._stances[point, rules]

    def _trial(self, rules: Ruleset, lines: Lines) -> Trial | None:
        stand_ins = self._runner.stand_ins(lines, [rules])
        priced = (*agreed_lines({}, stand_ins), *lines)
        result = self._runner.run(rules, priced)
        # Lines count from 2, after the one that names the ruleset.
        is_refused = any(breach.line <= len(priced) for breach in result.breaches)
        if is_refused or result.outcome.verdict == "unreadable":
            return None
        tricks = Counter(result.outcome.tricks[-1])
        return Trial(lines, not result.breaches, tricks, result.book, stand_ins, result.cited)

    def rules_on(self, point: Point) -> list[Rule]:
        return [rule for rule, names in self._names.items() if names.intersection(point.functions)]

    def deciding(self, point: Point) -> list[Rule]:
        """The rules that state the point and spoke in its trials.

        A permission, or an exception that did not apply, is silent. It counts if none spoke,
        unless it is one of the rows of a table. A tariff's cells speak for what reads them.
        """
        stating = [r for name in point.stated_by for r in self._names if name in self._names[r]]
        rows = Counter(rule.function for rule in stating)
        cited = self.stance(point).cited
        spoke = [rule for rule in stating if rule in cited]
        cells = [rule for rule in spoke if rule.binding.cells]
        return list(dict.fromkeys(cells or spoke or (r for r in stating if rows[r.function] == 1)))

    def other_stances(self, point: Point) -> Iterator[tuple[Hinge, Stance]]:
        """Under each other reading that changes its answers."""
        own = self.stance(point)
        for (crux, reading), rival in self.rules.rivals.items():
            changed = set(rival.rules).symmetric_difference(self.rules.rules)
            if any(rule.function.__name__ in point.functions for rule in changed):
                stance = self.stance(point, rival)
                if stance.parted_from(own) or (own.words and stance.words != own.words):
                    yield {"rules": rival.id, "crux": crux, "reading": reading}, stance

    @cached_property
    def _names(self) -> dict[Rule, set[str]]:
        """Each rule's function. One that is new to the game stands for those that it displaces."""
        known = {name for point in self.points for name in point.functions}
        in_force = {(rule.clause, rule.binding.function) for rule in self.rules.rules}
        earlier = [binding for plan in self.lineage[1:] for binding in plan.bindings]
        old = {binding.function for binding in self.lineage[-1].bindings}
        names = {rule: {rule.function.__name__} for rule in self.rules.rules}
        for rule, own in names.items():
            if own.isdisjoint(known) and rule.binding.function not in old:
                own.update(
                    binding.function.partition(":")[2]
                    for binding in earlier
                    if binding.clause in self.replaced[rule.clause]
                    and (binding.clause, binding.function) not in in_force
                )
        return names


@lru_cache(maxsize=8)
def variant_of(library: Library, rules: RulesetWithRivals) -> Variant:
    """A family is compared pair by pair, and each of it need be questioned only once."""
    return Variant(library, rules)
