"""Calling a ruleset's functions on a deal, and noting which spoke. Knows no game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from referee.engine.events import Event
from referee.engine.roles import Breach, Due, Moment, Question, Unpriced
from referee.engine.rule import Rule, Rules
from referee.engine.ruleset import Ruleset

T = TypeVar("T")
About = tuple[Any, ...]
# Each comes with its grounds: the rule that gave it, then those which that rule consulted.
Objections = list[tuple[Breach, Rules]]
CitedDues = list[tuple[Due, Rules]]


class Evaluator:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.cited: list[Rule] = []
        # What users' functions have asked to be worked out only `once`.
        self.kept: dict[Any, tuple[Any, list[Rule]]] = {}

    def successor(self) -> "Evaluator":
        """The evaluator of the next deal, or of the next pass over this one."""
        return type(self)(self.rules)

    def ask(self, deal: Any, question: Question[T], about: About) -> T:
        cited = self.cited
        mark = len(cited)
        for rule in self.rules.answering[question]:
            try:
                answer: T | None = rule.call(deal, *about) if about else rule.call(deal)
            except Unpriced as unpriced:
                unpriced.gap = unpriced.gap._replace(clause=unpriced.gap.clause or rule.clause)
                cited.append(rule)
                raise
            if answer is not None:
                cited.append(rule)
                return answer
            if len(cited) > mark:
                del cited[mark:]
        return question.default

    def ask_all(self, deal: Any, question: Question[T | None], about: About) -> list[T]:
        answers = []
        for rule in self.rules.called_by[question]:
            mark = len(self.cited)
            if (answer := rule.call(deal, *about)) is None:
                del self.cited[mark:]
            else:
                self.cited.append(rule)
                answers.append(answer)
        return answers

    def objections(self, deal: Any, event: Event) -> Objections:
        cited = self.cited
        standing: Objections = []
        for rule in self.rules.judging[type(event)]:
            mark = len(cited)
            if not (breach := rule.call(deal, event)):
                continue
            grounds = (rule, *cited[mark:])
            if permission := self._permission(deal, event, rule):
                cited.append(permission)
                continue
            cited.append(rule)
            if not breach.stands_as:
                return [(breach, grounds)]
            if breach.stands_as not in [earlier.stands_as for earlier, _ in standing]:
                standing.append((breach, grounds))
        return standing

    def _permission(self, deal: Any, event: Event, against: Rule) -> Rule | None:
        lifting = self.rules.lifting[against, type(event)]
        return next((rule for rule in lifting if rule.call(deal, event)), None)

    def cite_permissions(self, deal: Any, event: Event) -> None:
        """The clauses that allow an event in so many words, though none objects to it."""
        self.cited += [r for r in self.rules.permitting[type(event)] if r.call(deal, event)]

    def dues(self, deal: Any, moment: Moment, about: About) -> CitedDues:
        kept, rules = self.kept.copy(), self.rules.called_by[moment]
        dues = [due for rule in rules for due in self.dues_under(rule, deal, about)]
        self.kept = kept  # What a payment has kept holds only until it is made.
        return dues

    def dues_under(self, rule: Rule, deal: Any, about: About) -> CitedDues:
        mark = len(self.cited)
        try:
            dues: list[Due] = [*rule.call(deal, *about)]
        except Unpriced as unpriced:
            dues = [unpriced.gap]
        if not dues:
            return []
        grounds = (rule, *self.cited[mark:])
        self.cited.append(rule)
        return [(due, grounds) for due in dues]

    # The referee calls these two, for what really happens. A state only asks what would.

    def judge(self, deal: Any, event: Event) -> Objections:
        return self.objections(deal, event)

    def settle(self, deal: Any, moment: Moment) -> CitedDues:
        return self.dues(deal, moment, ())

    def once(self, deal: Any, work: Callable[[Any], T]) -> T:
        """`work(deal)`, kept until the state clears it. Given again, it cites the same clauses."""
        if work in self.kept:
            result: T = self.kept[work][0]
            self.cited += self.kept[work][1]
            return result
        mark = len(self.cited)
        result = work(deal)
        self.kept[work] = result, self.cited[mark:]
        return result

    @contextmanager
    def uncited(self) -> Iterator[None]:
        mark = len(self.cited)
        yield
        del self.cited[mark:]

    def aside(self, rules: Ruleset, work: Callable[..., T], deal: Any, *arguments: Any) -> T:
        """`work(evaluator, deal, ...)` with the deal lent to a plain evaluator of these rules."""
        deal.evaluator = other = Evaluator(rules)
        other.kept |= self.kept
        try:
            return work(other, deal, *arguments)
        finally:
            deal.evaluator = self
