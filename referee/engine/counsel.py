"""Seeking objections and dues, under our readings and under those that may differ."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from referee.engine.asking import Asker
from referee.engine.events import Event
from referee.engine.roles import Breach, Due, Moment, Unpriced
from referee.engine.ruleset import Answer, Choice, Rule, Rules

T = TypeVar("T")
Objections = list[tuple[Breach, Rules]]
CitedDues = list[tuple[Due, Rules]]


class Counsel(Asker):
    """Judging and paying change no state, so a doubt raised there is tried on the spot."""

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

    def _dues(self, rules: Iterable[Rule], about: Any) -> list[Due]:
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
