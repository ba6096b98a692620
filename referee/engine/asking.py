"""Asking what the clauses define, while noting which spoke and which readings would differ."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from referee.engine.roles import Question, Unpriced
from referee.engine.ruleset import Chain, Choice, Rival, Rule, Ruleset

T = TypeVar("T")
# An answer, the clauses that it cited and the doubts that it raised.
Answer = tuple[Any, list[Rule], set[Choice]]
MOST_REMEMBERED = 2000


class Asker:
    """The part of a deal that puts questions. Each rule is called with the deal first."""

    __slots__ = ("cited", "doubts", "rules", "worked_out")

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.cited: list[Rule] = []
        # The readings that would have answered differently somewhere, and so may matter.
        self.doubts: set[Choice] = set()
        self.worked_out: dict[Any, Answer] = {}

    def ask(self, question: Question[T], first: Any = ..., second: Any = ...) -> T:
        """The answer of the last-bound clause that has one, so exceptions follow their rules.

        A question is about two things at most, since a call with a star is much slower.
        """
        try:
            chain = self.rules.chains[question]
        except KeyError:
            chain = self.rules.chain(question)
        if chain.remembers:
            key = first, second, (given := chain.given) and given(self)
            if known := chain.answers.get(key) or self._remember(question, chain, key):
                remembered: T = self._recall(known)
                return remembered
        cited = self.cited
        mark = len(cited)
        for rule, call, rivals in chain.links:
            try:
                if first is ...:
                    answer: T | None = call(self)
                else:
                    answer = call(self, first) if second is ... else call(self, first, second)
            except Unpriced as unpriced:
                unpriced.gap = unpriced.gap._replace(clause=unpriced.gap.clause or rule.clause)
                cited.append(rule)
                self.doubts.update(choice for choice, _, _ in rivals)
                raise
            if answer is not None:
                cited.append(rule)
                if rivals:
                    self._try_rivals(rivals, answer, first, second)
                return answer
            if len(cited) > mark:
                del cited[mark:]
        if chain.rivals:
            self._try_rivals(chain.rivals, None, first, second)
        return question.default

    def ask_all(self, question: Question[T | None], *about: Any) -> list[T]:
        """The answer of every clause that has one, in the order of binding."""
        rules, changes = self.rules.hook(question)
        self.doubts.update(changes)
        answers = []
        for rule in rules:
            mark = len(self.cited)
            if (answer := rule.call(self, *about)) is None:
                del self.cited[mark:]
            else:
                self.cited.append(rule)
                answers.append(answer)
        return answers

    def once(self, work: Callable[[Any], T]) -> T:
        """`work(deal)`, a long consultation, kept until the state clears `worked_out`."""
        if known := self.worked_out.get(work):
            answer: T = self._recall(known)
            return answer
        doubts: set[Choice] = set()
        earlier, self.doubts, mark = self.doubts, doubts, len(self.cited)
        try:
            answer = work(self)
        finally:
            self.doubts = earlier
            earlier |= doubts
        self.worked_out[work] = answer, self.cited[mark:], doubts
        return answer

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """The clauses consulted about what nobody did are not cited."""
        mark = len(self.cited)
        yield
        del self.cited[mark:]

    def _remember(self, question: Question[Any], chain: Chain, key: Any) -> Answer | None:
        """The question is put to a stand-in, which proves that the answer hangs on nothing else."""
        answers: dict[Any, Answer | None] = chain.answers
        if key in answers or type(self) is _StandIn:
            return None  # It has been tried and needs the deal itself, or is being tried.
        if len(answers) >= MOST_REMEMBERED:
            answers.clear()
        stand_in = _StandIn(self.rules)
        vars(stand_in).update((name, getattr(self, name)) for name in question.hangs_on)
        try:
            answers[key] = stand_in.ask(question, *key[:2]), stand_in.cited, stand_in.doubts
        except _NeedsTheDeal:
            answers[key] = None
        return answers[key]

    def _recall(self, known: Answer) -> Any:
        """A remembered answer cites the same clauses, and raises the same doubts, as at first."""
        answer, cited, doubts = known
        self.cited += cited
        if doubts:
            self.doubts |= doubts
        return answer

    def _try_rivals(self, rivals: tuple[Rival, ...], answer: Any, first: Any, second: Any) -> None:
        """Each tries other rules first, and then perhaps ours. It is in doubt if it disagrees."""
        about = () if first is ... else (first,) if second is ... else (first, second)
        mark = len(self.cited)
        for choice, others, then_ours in rivals:
            if choice in self.doubts:
                continue
            agrees = then_ours
            try:
                for rule in others:
                    if (theirs := rule.call(self, *about)) is not None:
                        agrees = theirs == answer
                        break
            except Exception:
                agrees = False
            if not agrees:
                self.doubts.add(choice)
        if len(self.cited) > mark:
            del self.cited[mark:]


class _NeedsTheDeal(BaseException):
    """No clause function's own handling of errors may hide this."""


class _StandIn(Asker):
    """A deal with only the attributes that some question hangs on."""

    def __getattr__(self, name: str) -> Any:
        raise _NeedsTheDeal
