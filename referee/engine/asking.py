"""Asking what the clauses define, while noting which spoke and which readings would differ."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from referee.engine.roles import Question, Unpriced
from referee.engine.ruleset import Answer, Choice, Rule, Rules, Ruleset

T = TypeVar("T")


class Asker:
    """The part of a deal that puts questions. Each rule is called with the deal first."""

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
            answer = self._fixed(Asker._last_answer, question, about)
        elif about or self._held is None:
            answer = self._last_answer(question, about)
        else:
            answer = self._recall(self._held, question, self, Asker._last_answer, question, ())
        return question.default if answer is None else answer

    def ask_all(self, question: Question[T | None], *about: Any) -> list[T]:
        """The answer of every clause that has one, in the order of binding."""
        if question.fixed:
            return cast(list[T], self._fixed(Asker._answers, question, about))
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

    def _fixed(self, how: Callable[..., Any], question: Question[Any], about: Any) -> Any:
        """It is asked of no deal, so that a function that wants one fails at once."""
        known, key = self.rules.answers, (question, about)
        if remembered := known.get(key):
            self.cited += remembered.cited
            if remembered.doubts:
                self.doubts |= remembered.doubts
            return remembered.value
        return self._recall(known, key, Asker(self.rules), how, question, about)

    def _recall(
        self,
        known: dict[Any, Answer],
        key: Any,
        asker: "Asker",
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
            except Unpriced as unpriced:
                unpriced.gap = unpriced.gap._replace(clause=unpriced.gap.clause or rule.clause)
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
