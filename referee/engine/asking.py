"""Asking what the clauses define, while noting which spoke and which readings would differ."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from referee.engine.roles import Question, Unpriced
from referee.engine.ruleset import Choice, Rival, Rule, Ruleset

T = TypeVar("T")
# An answer, the clauses that it cited and the doubts that it raised.
Answer = tuple[Any, list[Rule], set[Choice]]
Answers = dict[Any, Answer]
MOST_REMEMBERED = 20_000


class Asker:
    """The part of a deal that puts questions. Each rule is called with the deal first."""

    __slots__ = ("cited", "doubts", "rules", "worked_out")

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.cited: list[Rule] = []
        # The readings that would have answered differently somewhere, and so may matter.
        self.doubts: set[Choice] = set()
        self.worked_out: Answers = {}

    def ask(self, question: Question[T], *about: Any) -> T:
        """The answer of the last-bound clause that has one, so exceptions follow their rules."""
        if question.given and type(self) is not _StandIn:
            key = question, about, question.given(self)
            if known := self.rules.answers.get(key) or self._remember(Asker.ask, key):
                # As in `_recall`, to spare a call.
                remembered: T = known[0]
                self.cited += known[1]
                if known[2]:
                    self.doubts |= known[2]
                return remembered
        try:
            links, rivals = self.rules.chains[question]
        except KeyError:
            links, rivals = self.rules.chain(question)
        cited = self.cited
        mark = len(cited)
        answer = None
        for rule, call, others in links:
            try:
                # A call with a star is much slower.
                if not about:
                    answer = call(self)
                else:
                    answer = call(self, about[0]) if len(about) == 1 else call(self, *about)
            except Unpriced as unpriced:
                unpriced.gap = unpriced.gap._replace(clause=unpriced.gap.clause or rule.clause)
                cited.append(rule)
                self.doubts.update(choice for choice, _, _ in others)
                raise
            if answer is not None:
                cited.append(rule)
                rivals = others
                break
            if len(cited) > mark:
                del cited[mark:]
        if rivals:
            self._try_rivals(rivals, answer, about)
        return question.default if answer is None else answer

    def ask_all(self, question: Question[T | None], *about: Any) -> list[T]:
        """The answer of every clause that has one, in the order of binding."""
        if question.given and type(self) is not _StandIn:
            key = question, about, question.given(self)
            if known := self.rules.answers.get(key) or self._remember(Asker.ask_all, key):
                return cast(list[T], self._recall(known))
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

    def _remember(self, ask: Callable[..., Any], key: tuple[Any, ...]) -> Answer | None:
        """The question is put to a stand-in, which proves that the answer hangs on nothing else."""
        question, about, _ = key
        rules = self.rules
        if key in rules.answers:
            return None  # It has been tried, and needs the deal itself.
        if len(rules.answers) >= MOST_REMEMBERED:
            rules.answers.clear()
        stand_in = _StandIn(rules)
        vars(stand_in).update((name, getattr(self, name)) for name in question.hangs_on)
        try:
            answer = ask(stand_in, question, *about), stand_in.cited, stand_in.doubts
        except _NeedsTheDeal:
            answer = None
        rules.answers[key] = answer
        return answer

    def _recall(self, known: Answer) -> Any:
        """A remembered answer cites the same clauses, and raises the same doubts, as at first."""
        answer, cited, doubts = known
        self.cited += cited
        if doubts:
            self.doubts |= doubts
        return answer

    def _try_rivals(self, rivals: tuple[Rival, ...], answer: Any, about: Any) -> None:
        """Each tries other rules first, and then perhaps ours. It is in doubt if it disagrees."""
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
