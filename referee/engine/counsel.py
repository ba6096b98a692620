"""Consulting a ruleset, while noting which clauses spoke and which readings would differ."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from referee.engine.events import Event
from referee.engine.roles import Breach, Due, Moment, Question, Unpriced
from referee.engine.ruleset import Choice, Hook, Rule, Rules, Ruleset

T = TypeVar("T")


class Counsel:
    """The part of a deal that asks the rules. Each rule is called with the deal first."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.cited: list[Rule] = []
        # The readings that would have answered differently somewhere, and so may matter.
        self.doubts: set[Choice] = set()

    def ask(self, question: Question[T], *about: Any) -> T:
        """The answer of the last-bound clause that has one, so exceptions follow their rules."""
        if question.fixed:
            answer = self._recall(self._last_answer, question, about)
        else:
            answer = self._consult(self._last_answer, self.rules.hooks[question], about)
        return question.default if answer is None else cast(T, answer)

    def ask_all(self, question: Question[T | None], *about: Any) -> list[T]:
        """The answer of every clause that has one, in the order of binding."""
        if question.fixed:
            return cast(list[T], self._recall(self._answers, question, about))
        return self._consult(self._answers, self.rules.hooks[question], about)

    def objections(self, event: Event) -> list[tuple[Breach, Rules]]:
        """The first breach that refuses the event, or else all those that let it stand."""
        hook = self.rules.hooks[type(event)]
        found = self._objections(hook.rules, event)
        if hook.rivals:
            self._doubt(hook, _effect(found), lambda rules: _effect(self._objections(rules, event)))
        return found

    def dues(self, moment: Moment, *about: Any) -> list[tuple[Due, Rules]]:
        """What falls due at a moment, each with the rules that set it."""
        hook = self.rules.hooks[moment]
        by_rule = {rule: self._dues(rule, about) for rule in hook.rules}
        dues = [due for found in by_rule.values() for due in found]
        if hook.rivals:

            def under(rules: Rules) -> list[Due]:
                found = (by_rule[r] if r in by_rule else self._dues(r, about) for r in rules)
                return [due for each in found for due, _ in each]

            self._doubt(hook, [due for due, _ in dues], under)
        return dues

    def _consult(self, how: Callable[[Rules, Any], T], hook: Hook, about: Any) -> T:
        if not hook.rivals:
            return how(hook.rules, about)
        try:
            answer = how(hook.rules, about)
        except Unpriced:
            self.doubts.update(choice for choice, _ in hook.rivals)
            raise
        self._doubt(hook, answer, lambda rules: how(rules, about))
        return answer

    def _doubt(self, hook: Hook, answer: object, under: Callable[[Rules], object]) -> None:
        mark = len(self.cited)
        for choice, rules in hook.rivals:
            try:
                if choice not in self.doubts and under(rules) != answer:
                    self.doubts.add(choice)
            except Exception:
                # Another reading's function may not suit this state. Its own run will tell.
                self.doubts.add(choice)
        del self.cited[mark:]

    def _recall(self, how: Callable[[Rules, Any], Any], question: Question[Any], about: Any) -> Any:
        key = (question, *about)
        if key not in self.rules.answers:
            # It is given no deal, so that a function that is not truly fixed fails at once.
            blind = Counsel(self.rules)
            answer = blind._consult(getattr(blind, how.__name__), self.rules.hooks[question], about)
            self.rules.answers[key] = answer, blind.cited, blind.doubts
        answer, cited, doubts = self.rules.answers[key]
        self.cited += cited
        self.doubts |= doubts
        return answer

    def _last_answer(self, rules: Rules, about: Any) -> Any:
        cited = self.cited
        mark = len(cited)
        for rule in reversed(rules):
            try:
                answer = rule.call(self, *about)
            except Unpriced:
                cited.insert(mark, rule)
                raise
            if answer is not None:
                cited.insert(mark, rule)
                return answer
            del cited[mark:]
        return None

    def _answers(self, rules: Rules, about: Any) -> list[Any]:
        answers = (self._last_answer((rule,), about) for rule in rules)
        return [answer for answer in answers if answer is not None]

    def _objections(self, rules: Rules, event: Event) -> list[tuple[Breach, Rules]]:
        standing: dict[str, tuple[Breach, Rules]] = {}
        for rule in rules:
            mark = len(self.cited)
            breach = rule.role.name == "judges" and rule.call(self, event)
            if not breach:
                continue
            grounds = (rule, *self.cited[mark:])
            ids = {rule.clause, *rule.binding.replaces}
            lifting = (other for other in rules if ids.intersection(other.binding.lifts))
            permission = next((other for other in lifting if other.call(self, event)), None)
            self.cited.append(permission or rule)
            if permission is None:
                if not breach.stands_as:
                    return [(breach, grounds)]
                standing.setdefault(breach.stands_as, (breach, grounds))
        return list(standing.values())

    def _dues(self, rule: Rule, about: Any) -> list[tuple[Due, Rules]]:
        cited = self.cited
        mark = len(cited)
        try:
            dues = list(rule.call(self, *about))
        except Unpriced as unpriced:
            dues = [unpriced.gap]
        if not dues:
            return dues
        cited.insert(mark, rule)
        grounds = tuple(dict.fromkeys(cited[mark:]))
        return [(due, grounds) for due in dues]


def _effect(found: list[tuple[Breach, Rules]]) -> list[object]:
    return [(type(breach), breach.stands_as, breach.ends_deal) for breach, _ in found]
