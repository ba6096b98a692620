"""Consulting a ruleset, while noting which clauses spoke and which readings would differ."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from referee.engine.events import Event
from referee.engine.roles import Breach, Due, Moment, Question, Unpriced
from referee.engine.ruleset import Answer, Choice, Rule, Rules, Ruleset

T = TypeVar("T")
Objections = list[tuple[Breach, Rules]]
CitedDues = list[tuple[Due, Rules]]


class Counsel:
    """The part of a deal that asks the rules. Each rule is called with the deal first."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.cited: list[Rule] = []
        # The readings that would have answered differently somewhere, and so may matter.
        self.doubts: set[Choice] = set()
        # While dues are worked out the deal stands still, so an answer holds good.
        self._held: dict[Any, Answer] | None = None
        self.worked_out: dict[Any, Answer] = {}

    def ask(self, question: Question[T], *about: Any) -> T:
        """The answer of the last-bound clause that has one, so exceptions follow their rules."""
        if question.fixed:
            answer = self._fixed(Counsel._last_answer, question, about)
        elif about or self._held is None:
            answer = self._last_answer(question, about)
        else:
            answer = self._recall(self._held, question, self, Counsel._last_answer, question, ())
        return question.default if answer is None else answer

    def ask_all(self, question: Question[T | None], *about: Any) -> list[T]:
        """The answer of every clause that has one, in the order of binding."""
        if question.fixed:
            return cast(list[T], self._fixed(Counsel._answers, question, about))
        return self._answers(question, about)

    def once(self, work: Callable[[Any], T]) -> T:
        """`work(deal)`, a long consultation, kept until the state clears `worked_out`."""
        return cast(T, self._recall(self.worked_out, work, self, work))

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """The clauses consulted about what nobody did are not cited."""
        mark = len(self.cited)
        yield
        del self.cited[mark:]

    def objections(self, event: Event) -> Objections:
        """The first breach that refuses the event, or else all those that let it stand."""
        return self.objections_and_rivals(event)[0]

    def objections_and_rivals(self, event: Event) -> tuple[Objections, dict[Choice, Objections]]:
        """Also the objections under each reading, not yet in doubt, that treats it otherwise."""
        if not self.rules.rivals:
            return self._objections(event), {}
        hook, earlier = self.rules.hooks[type(event)], self.doubts
        self.doubts = raised = set[Choice]()
        try:
            found = self._objections(event)
        except Unpriced:
            earlier.update(raised, hook.rivals)
            raise
        finally:
            self.doubts = earlier
        rivals = {}
        for choice in raised.union(hook.rivals) - earlier:
            theirs = self._under(choice, self._objections, event)
            if theirs is None or _effect(theirs) != _effect(found):
                rivals[choice] = theirs or []
        earlier.update(rivals)
        return found, rivals

    def dues(self, moment: Moment, *about: Any) -> CitedDues:
        """What falls due at a moment, each with the rules that set it."""
        return self.dues_and_rivals(moment, *about)[0]

    def dues_and_rivals(
        self, moment: Moment, *about: Any
    ) -> tuple[CitedDues, dict[Choice, tuple[list[Due], list[Due]]]]:
        """Also, for each reading not yet in doubt that differs, the dues it drops and adds."""
        hook, earlier, outer = self.rules.hooks[moment], self.doubts, self._held
        self._held = {}
        dues: CitedDues = []
        ours: dict[Rule, list[Due]] = {}
        # Only the rules that a reading changes, or makes doubt, need be run again under it.
        suspect = {choice: list(rival.dropped) for choice, rival in hook.rivals.items()}
        cited, raised = self.cited, set[Choice]()
        self.doubts = raised
        try:
            for rule in hook.rules:
                mark = len(cited)
                ours[rule] = found = self._dues((rule,), about)
                if found:
                    grounds = (rule, *cited[mark:])
                    cited.append(rule)
                    dues += [(due, grounds) for due in found]
                while raised:
                    if rule not in (rules := suspect.setdefault(raised.pop(), [])):
                        rules.append(rule)
            rivals = {}
            for choice, rules in suspect.items():
                if choice in earlier:
                    continue
                before = [due for rule in rules for due in ours[rule]]
                if rival := hook.rivals.get(choice):
                    rules = [*rules[len(rival.dropped) :], *rival.added]
                theirs = self._under(choice, self._dues, rules, about)
                if theirs != before:
                    rivals[choice] = before, before if theirs is None else theirs
        finally:
            self.doubts, self._held = earlier, outer
        earlier.update(rivals)
        return dues, rivals

    def _under(self, choice: Choice, call: Callable[..., T], *arguments: Any) -> T | None:
        """What a call gives under another reading, leaving no trace."""
        before, mark = (self.rules, self.doubts, self._held, self.worked_out), len(self.cited)
        self.rules, self.doubts = self.rules.rivals[choice], set()
        self._held = _unshaken(self._held, choice) if self._held else None
        self.worked_out = _unshaken(self.worked_out, choice) if self.worked_out else {}
        try:
            return call(*arguments)
        except Exception:
            return None  # That reading's functions may not suit this state. Its own run will tell.
        finally:
            self.rules, self.doubts, self._held, self.worked_out = before
            del self.cited[mark:]

    def _fixed(self, how: Callable[..., Any], question: Question[Any], about: Any) -> Any:
        """It is asked of no deal, so that a function that wants one fails at once."""
        known, key = self.rules.answers, (question, about)
        if remembered := known.get(key):
            self.cited += remembered.cited
            if remembered.doubts:
                self.doubts |= remembered.doubts
            return remembered.value
        return self._recall(known, key, Counsel(self.rules), how, question, about)

    def _recall(
        self,
        known: dict[Any, Answer],
        key: Any,
        asker: "Counsel",
        work: Callable[..., Any],
        *arguments: Any,
    ) -> Any:
        """A remembered answer cites the same clauses, and raises the same doubts, as at first."""
        if key not in known:
            earlier, asker.doubts, mark = asker.doubts, set(), len(asker.cited)
            try:
                known[key] = Answer(work(asker, *arguments), asker.cited[mark:], asker.doubts)
            finally:
                earlier |= asker.doubts
                asker.doubts = earlier
            del asker.cited[mark:]
        answer, cited, doubts = known[key]
        self.cited += cited
        if doubts:
            self.doubts |= doubts
        return answer

    def _last_answer(self, question: Question[Any], about: Any) -> Any:
        cited = self.cited
        mark = len(cited)
        for rule, call, rivals in self.rules.chains[question]:
            try:
                answer = call(self, *about) if about else call(self)
            except Unpriced:
                cited.append(rule)
                self.doubts.update(choice for choice, _, _ in rivals)
                raise
            if answer is not None:
                cited.append(rule)
                break
            del cited[mark:]
        for choice, others, then_ours in rivals:
            if choice not in self.doubts and not self._agrees(others, then_ours, answer, about):
                self.doubts.add(choice)
        return answer

    def _agrees(self, others: Rules, then_ours: bool, answer: Any, about: Any) -> bool:
        """Whether a reading that tries other rules first, and then perhaps ours, answers alike."""
        mark = len(self.cited)
        try:
            for rule in others:
                if (theirs := rule.call(self, *about)) is not None:
                    return bool(theirs == answer)
            return then_ours
        except Exception:
            return False
        finally:
            del self.cited[mark:]

    def _answers(self, question: Question[Any], about: Any) -> list[Any]:
        hook = self.rules.hooks[question]
        self.doubts.update(hook.rivals)
        answers = []
        for rule in hook.rules:
            mark = len(self.cited)
            if (answer := rule.call(self, *about)) is None:
                del self.cited[mark:]
            else:
                self.cited.append(rule)
                answers.append(answer)
        return answers

    def _objections(self, event: Event) -> Objections:
        rules, cited = self.rules.hooks[type(event)].rules, self.cited
        standing: dict[str, tuple[Breach, Rules]] = {}
        for rule in rules:
            mark = len(cited)
            breach = rule.role.name == "judges" and rule.call(self, event)
            if not breach:
                continue
            grounds = (rule, *cited[mark:])
            ids = {rule.clause, *rule.binding.replaces}
            lifting = (other for other in rules if ids.intersection(other.binding.lifts))
            permission = next((other for other in lifting if other.call(self, event)), None)
            cited.append(permission or rule)
            if permission is None:
                if not breach.stands_as:
                    return [(breach, grounds)]
                standing.setdefault(breach.stands_as, (breach, grounds))
        return list(standing.values())

    def _dues(self, rules: Any, about: Any) -> list[Due]:
        dues: list[Due] = []
        for rule in rules:
            try:
                dues += list(rule.call(self, *about) if about else rule.call(self))
            except Unpriced as unpriced:
                dues.append(unpriced.gap)
        return dues


def _unshaken(known: dict[Any, Answer], choice: Choice) -> dict[Any, Answer]:
    return {key: answer for key, answer in known.items() if choice not in answer.doubts}


def _effect(found: Objections) -> list[object]:
    return [(type(breach), breach.stands_as, breach.ends_deal) for breach, _ in found]
