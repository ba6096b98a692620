"""The referee of one deal, who is handed its events one by one."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import Literal

from referee.engine.counsel import Objections
from referee.engine.deal import FAULT, SETTLEMENT, STAKES, Deal, Fault
from referee.engine.events import Act, Event, Move, Offer, Pays, Unreadable
from referee.engine.record import DealRecord, Finding, Ruling, Step, reckoning
from referee.engine.roles import Caution, Gap, Remark, Unpriced
from referee.engine.ruleset import Choice
from referee.engine.stages import Staged
from referee.table.counters import Payment

# Listing the legal moves is costly, and a reader needs it only for the first few breaches.
MOST_ADVICE = 10

Heard = Iterable[tuple[int, Event]]
Departure = Literal["pays otherwise", "objects", "cannot price"]


def legal_moves(deal: Deal) -> list[Move]:
    """The candidates that no clause forbids."""
    if deal.over:
        return []
    # Moves that nobody makes raise no doubt, so the other readings are left out.
    rules, worked_out = deal.rules, deal.worked_out
    deal.rules, deal.worked_out = rules.alone, dict(worked_out)
    try:
        with deal.supposing():
            return [m for m in deal.candidates() if isinstance(m, Offer) or not deal.objections(m)]
    finally:
        deal.rules, deal.worked_out = rules, worked_out


class Referee:
    """A `hasty` one leaves a deal at its first breach."""

    def __init__(
        self, deal: Deal, *, explain: bool = False, advise: bool = False, hasty: bool = False
    ) -> None:
        self.deal = deal
        self.explain = explain
        self.advise = advise
        self.hasty = hasty
        self.findings: list[Finding] = []
        self.steps: list[Step] = []
        self.abandoned = False
        self.ended_by: Event | None = None
        # For a crux with a reading that agrees with ours up to some point, what it does there.
        self.rivals: set[tuple[str, Departure]] = set()
        # For a reading in doubt, a line above which neither it nor ours has any objection.
        self.unopposed: dict[Choice, int] = {}
        self._told = 0, 0

    def follow(self, record: DealRecord, trusted_before: int = 0) -> Staged[Ruling]:
        """The headers, the hands and the events above a line may be known to be in order."""
        deal, trusted = self.deal, trusted_before > 0
        deal.line = record.line
        try:
            self.hear(record.headers, trusted=trusted)
            if not self.abandoned:
                yield
                self.begin()
                yield
                self.hear(record.hands, trusted=trusted)
                yield
                events = iter(record.events)
                if trusted:
                    above = islice(events, record.events.count_above(trusted_before))
                    self.hear(above, trusted=True)
                self.hear(events)
                yield
            if deal.over and not self.abandoned and not self.wants_second_pass:
                self.settle()
                yield
                if record.payments:
                    self.hear(_summed(record.payments))
        except Unpriced as unpriced:
            deal.enter([(unpriced.gap, tuple(deal.cited[-1:]))], SETTLEMENT)
            self.abandoned = True
        except Unreadable as error:
            self.findings.append(Finding("unreadable", deal.line, str(error)))
            self.abandoned = True
        gaps = []
        for entry in deal.book:
            if isinstance(due := entry.due, Gap):
                gaps.append(due)
                rules = (*(rule for rule in entry.rules if rule.clause == due.clause), *entry.rules)
                self.findings.append(Finding("gap", entry.line, due.message, None, rules))
            elif isinstance(due, Remark):
                self.findings.append(Finding("warning", entry.line, due.message, None, entry.rules))
        ruling = Ruling(record.line, deal, self.findings, self.steps, gaps, self.abandoned)
        if record.payments:
            ruling.payments_unchecked = not (ruling.complete and ruling.priced)
        return ruling

    @property
    def wants_second_pass(self) -> bool:
        return self.deal.hindsight is None and bool(self.deal.learned())

    def begin(self) -> None:
        """Lay out the deal and take the stakes, except into a pool that the log opens with."""
        deal = self.deal
        deal.begin()
        stated = deal.stated_pools
        dues = deal.dues(STAKES)
        if stated and not deal.previous:
            dues = [d for d in dues if not (isinstance(d[0], Payment) and d[0].payee in stated)]
        deal.enter(dues, STAKES)
        for pool, amount in stated.items():
            if deal.previous and deal.balance.get(pool, 0) != amount:
                held = deal.balance.get(pool, 0)
                message = f"by the deals above, {pool} holds {held}; the log's {amount} is used"
                self.findings.append(Finding("warning", deal.line, message))
            deal.balance[pool] = amount
        deal.staked()
        self._tell(None)

    def hear(self, events: Heard, *, as_one: bool = False, trusted: bool = False) -> bool:
        """Judge and apply events. Those heard `as_one` stop at the first that is refused, and
        those `trusted` are known to meet no objection."""
        if self.abandoned:
            return False
        deal, explain, events = self.deal, self.explain, iter(events)
        # New doubts are gathered apart, so that those raised in judging can be looked into.
        raised: set[Choice] = set()
        doubts, deal.doubts = deal.doubts, raised
        event: Event | None
        try:
            for deal.line, event in events:
                while event is not None:
                    objects, intricate, apply, run = deal.rules.verb(type(event))
                    deal.catch_up(event)
                    if raised:
                        if event.heard_with == "events" and not self.findings:
                            self.unopposed |= dict.fromkeys(raised - doubts, deal.line)
                        doubts |= raised
                        raised.clear()
                    # Most events meet no objection and no doubt, and need only be applied.
                    doubtful = intricate or explain or (not trusted and objects(deal, event))
                    if doubtful or raised:
                        deal.doubts = doubts
                        if not doubtful:
                            self._note(deal.rival_objections(event, [], raised))
                        accepted = not doubtful or self._hear_in_full(event)
                        raised.clear()
                        deal.doubts = raised
                        if not accepted:
                            if as_one or self.abandoned:
                                return False
                            break
                    if apply:
                        apply(deal, event)
                    if explain and (apply or not deal.rules.method("unfold", type(event))):
                        self._tell(event)
                    event = run(deal, events, raised, trusted) if run and not explain else None
            deal.catch_up(None)
            return True
        finally:
            doubts |= deal.doubts
            deal.doubts = doubts

    def _note(self, rivals: dict[Choice, Objections]) -> None:
        for (crux, _), theirs in rivals.items():
            for breach, _ in theirs:
                if not isinstance(breach, Caution):
                    self.rivals.add((crux, "objects"))

    def _hear_in_full(self, event: Event) -> bool:
        """Whether the event takes effect, once any that it stands for have."""
        deal, line = self.deal, self.deal.line
        accepted = self._rule_on(event)
        if unfold := deal.rules.method("unfold", type(event)):
            parts = ((line, part) for part in unfold(deal, event)) if accepted else ()
            accepted = accepted and self.hear(parts, as_one=True)
        if not accepted and (not unfold or deal.rules.method("on", type(event))):
            self._tell(event, accepted=False)
        return accepted

    def settle(self) -> None:
        deal = self.deal
        deal.close()
        dues, rivals = deal.dues_and_rivals(SETTLEMENT)
        for (crux, _), (ours, theirs) in rivals.items():
            if (crux, "pays otherwise") in self.rivals or reckoning(ours) != reckoning(theirs):
                self.rivals.add((crux, "pays otherwise"))
            elif any(isinstance(due, Gap) and due.undetermined for due in theirs):
                self.rivals.add((crux, "cannot price"))
        deal.enter(dues, SETTLEMENT)
        self._tell(None)

    def _rule_on(self, event: Event) -> bool:
        """Record the objections to an event, and say whether it takes effect."""
        deal = self.deal
        found, rivals = deal.objections_and_rivals(event)
        self._note(rivals)
        if self.explain and all(breach.stands_as for breach, _ in found):
            permits = (r for r in deal.rules.hook(type(event))[0] if r.role.name == "permits")
            deal.cited += [rule for rule in permits if rule.call(deal, event)]
        player = event.player if isinstance(event, Act) else None
        instead: tuple[Move, ...] = ()
        if found and self.advise and isinstance(event, Move) and len(self.findings) < MOST_ADVICE:
            deal.catch_up(None)
            instead = tuple(legal_moves(deal))
        for breach, rules in found:
            if isinstance(breach, Caution):
                self.findings.append(Finding("warning", deal.line, breach.message, player, rules))
            else:
                self.findings.append(
                    Finding("breach", deal.line, breach.message, player, rules, instead)
                )
                if self.hasty:
                    self.abandoned = True
                    return False
            if not breach.stands_as:
                self.abandoned = breach.ends_deal
                self.ended_by = event if breach.ends_deal else None
                deal.refused(event)
                return False
            fault = Fault(breach.stands_as, player or deal.dealer)
            deal.faults.append(fault)
            deal.pay(FAULT, fault)
        return True

    def _tell(self, event: Event | None, accepted: bool = True) -> None:
        if not self.explain:
            return
        deal, (cited, booked) = self.deal, self._told
        deal.catch_up(None)
        rules = tuple(dict.fromkeys(deal.cited[cited:]))
        begun = event is None or any(step.event is None for step in self.steps)
        narration = deal.narrate(event) if event and accepted and begun else ""
        scene = deal.scene() if begun else {}
        self.steps.append(Step(deal.line, event, rules, deal.book[booked:], narration, scene))
        self._told = len(deal.cited), len(deal.book)


def _summed(payments: list[tuple[int, Pays]]) -> list[tuple[int, Event]]:
    """All that one account paid another, as one payment at the line of the last."""
    summed: dict[tuple[str, str], tuple[int, Pays]] = {}
    for line, paid in payments:
        before = summed[paid.accounts][1].amount if paid.accounts in summed else 0
        summed[paid.accounts] = line, replace(paid, amount=before + paid.amount)
    return list(summed.values())
