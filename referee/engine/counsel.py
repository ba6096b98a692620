"""Seeking objections and dues, under our readings and under those that may differ."""

from collections.abc import Callable
from typing import Any, TypeVar

from referee.engine.asking import Asker
from referee.engine.events import Event
from referee.engine.roles import Breach, Due, Moment, Unpriced
from referee.engine.ruleset import Change, Choice, Rule, Rules

T = TypeVar("T")
Objections = list[tuple[Breach, Rules]]
CitedDues = list[tuple[Due, Rules]]
RivalDues = dict[Choice, tuple[list[Due], list[Due]]]


class Counsel(Asker):
    """Judging and paying change no state, so a doubt raised there is tried on the spot."""

    __slots__ = ()

    def objections(self, event: Event) -> Objections:
        """The first breach that refuses the event, or else all those that let it stand."""
        return self.objections_and_rivals(event)[0]

    def objections_and_rivals(self, event: Event) -> tuple[Objections, dict[Choice, Objections]]:
        """Also the objections under each reading, not yet in doubt, that treats it otherwise."""
        if not self.rules.rivals:
            return self._objections(event), {}
        (_, changes), earlier = self.rules.hook(type(event)), self.doubts
        raised: set[Choice] = set()
        self.doubts = raised
        try:
            found = self._objections(event)
        except Unpriced:
            earlier.update(raised, changes)
            raise
        finally:
            self.doubts = earlier
        return found, self.rival_objections(event, found, raised.union(changes))

    def rival_objections(
        self, event: Event, found: Objections, choices: set[Choice]
    ) -> dict[Choice, Objections]:
        rivals = {}
        for choice in choices - self.doubts:
            theirs = self._under(choice, self._objections, event)
            if theirs is None or len(theirs) != len(found) or _effect(theirs) != _effect(found):
                rivals[choice] = theirs or []
        self.doubts.update(rivals)
        return rivals

    def dues(self, moment: Moment, *about: Any) -> CitedDues:
        """What falls due at a moment, each with the rules that set it."""
        return self.dues_and_rivals(moment, *about)[0]

    def dues_and_rivals(self, moment: Moment, *about: Any) -> tuple[CitedDues, RivalDues]:
        """Also, for each reading not yet in doubt that differs, the dues it drops and adds."""
        rules, changes = self.rules.hook(moment)
        dues: CitedDues = []
        ours: dict[Rule, list[Due]] = {}
        # The rules in which each reading would have answered some question otherwise.
        shaken: dict[Choice, Rules] = dict.fromkeys(changes, ())
        raised: set[Choice] = set()
        cited, earlier, worked_out = self.cited, self.doubts, self.worked_out
        # What is worked out now holds only while the deal stands still.
        self.doubts, self.worked_out = raised, worked_out.copy()
        try:
            for rule in rules:
                mark = len(cited)
                try:
                    found = [*(rule.call(self, *about) if about else rule.call(self))]
                except Unpriced as unpriced:
                    found = [unpriced.gap]
                if found:
                    ours[rule], grounds = found, (rule, *cited[mark:])
                    cited.append(rule)
                    for due in found:
                        dues.append((due, grounds))
                while raised:
                    choice = raised.pop()
                    shaken[choice] = (*shaken.get(choice, ()), rule)
            self.doubts = earlier
            return dues, self._rival_dues(ours, shaken, changes, about) if shaken else {}
        finally:
            self.doubts, self.worked_out = earlier, worked_out

    def _rival_dues(
        self,
        ours: dict[Rule, list[Due]],
        shaken: dict[Choice, Rules],
        changes: dict[Choice, Change],
        about: Any,
    ) -> RivalDues:
        """Only the rules that a reading changes, or shakes, need be run again under it."""
        rivals = {}
        for choice, again in shaken.items():
            if choice in self.doubts:
                continue
            dropped, added = changes.get(choice, ((), ()))
            if again and dropped:
                again = tuple(rule for rule in again if rule not in dropped)
            before: list[Due] = []
            for rule in dropped + again:
                before += ours.get(rule, ())
            theirs = self._under(choice, self._dues, again + added, about) if again or added else []
            if theirs != before:
                rivals[choice] = before, before if theirs is None else theirs
        self.doubts.update(rivals)
        return rivals

    def _under(self, choice: Choice, call: Callable[..., T], *arguments: Any) -> T | None:
        """What a call gives under another reading, leaving no trace."""
        rules, doubts, cited, worked_out = self.rules, self.doubts, self.cited, self.worked_out
        self.rules, self.doubts, self.cited, self.worked_out = rules.rivals[choice], set(), [], {}
        for work, answer in worked_out.items():
            if choice not in answer[2]:
                self.worked_out[work] = answer
        try:
            return call(*arguments)
        except Exception:
            return None  # That reading's functions may not suit this state. Its own run will tell.
        finally:
            self.rules, self.doubts, self.cited, self.worked_out = rules, doubts, cited, worked_out

    def _objections(self, event: Event) -> Objections:
        cited = self.cited
        standing: dict[str, tuple[Breach, Rules]] = {}
        for rule, lifting in self.rules.judges(type(event)):
            mark = len(cited)
            if not (breach := rule.call(self, event)):
                continue
            grounds = (rule, *cited[mark:])
            permission = next((other for other in lifting if other.call(self, event)), None)
            cited.append(permission or rule)
            if permission is None:
                if not breach.stands_as:
                    return [(breach, grounds)]
                standing.setdefault(breach.stands_as, (breach, grounds))
        return list(standing.values())

    def _dues(self, rules: Rules, about: Any) -> list[Due]:
        dues: list[Due] = []
        for rule in rules:
            try:
                dues += [*(rule.call(self, *about) if about else rule.call(self))]
            except Unpriced as unpriced:
                dues.append(unpriced.gap)
        return dues


def _effect(found: Objections) -> list[object]:
    return [(type(breach), breach.stands_as, breach.ends_deal) for breach, _ in found]
