"""Judging one log under both sides of a comparison, and under a patch of either."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.api.library import Library
from referee.compare.playing import agreed_lines, needs_of, stand_ins
from referee.engine import Amount
from referee.engine.deal import Agreed
from referee.engine.judging import judge
from referee.engine.record import Finding, Judgement, Record, Ruling, Verdict
from referee.engine.ruleset import Ruleset
from referee.logs.reader import read
from referee.logs.sheets import sheets
from referee.table.counters import net

# A log without its `rules:` line.
Lines = tuple[str, ...]
MOST_REMEMBERED = 5000


class Outcome(NamedTuple):
    """What two rulesets must share to agree on a log: the verdict, and each deal's result."""

    verdict: Verdict
    tricks: list[dict[str, int]]
    won: list[dict[str, Amount] | None]


class Hearing(NamedTuple):
    outcome: Outcome
    breaches: list[Finding]
    needs: list[str]
    cited: frozenset[str]
    unchecked: int


UNREADABLE = Hearing(Outcome("unreadable", [], []), [], [], frozenset(), 0)


def points_of(player: str) -> str:
    """The account that a player's points are kept in, apart from any counters."""
    return f"{player}'s points"


def won_in(ruling: Ruling) -> dict[str, Amount] | None:
    """What each account has won in a deal, in counters or points, if it can be priced."""
    change = net(ruling.payments)
    for player, points in ruling.scores:
        change[points_of(player)] = change.get(points_of(player), 0) + points
    return {account: won for account, won in change.items() if won} if ruling.priced else None


def hearing_of(judgement: Judgement) -> Hearing:
    rulings = judgement.rulings
    tricks = [{p: n for p, n in ruling.deal.tricks.items() if n} for ruling in rulings]
    return Hearing(
        Outcome(judgement.verdict, tricks, [won_in(ruling) for ruling in rulings]),
        [finding for finding in judgement.findings if finding.kind == "breach"],
        needs_of(judgement),
        frozenset(rule.clause for ruling in rulings for rule in ruling.deal.cited),
        sum(len([*ruling.deal.unchecked()]) for ruling in rulings if not ruling.abandoned),
    )


class Bench:
    def __init__(self, library: Library, sides: Iterable[Ruleset]) -> None:
        self.library = library
        self.sides = [rules.with_rules(rules.rules) for rules in sides]
        # Figures that suit both sides, where not any figure would: the size of a pack, say.
        self.figures: Agreed = {}
        self._records: dict[tuple[str, Lines], tuple[Record, list[int]]] = {}
        self._heard: dict[tuple[Ruleset, Lines], Hearing] = {}

    def hear(self, rules: Ruleset, lines: Lines) -> Hearing:
        if (rules, lines) not in self._heard:
            if len(self._heard) > MOST_REMEMBERED:
                self._heard.clear()
                self._records.clear()
            self._heard[rules, lines] = self._hear(rules, lines)
        return self._heard[rules, lines]

    def both(self, lines: Lines) -> list[Hearing]:
        return [self.hear(rules, lines) for rules in self.sides]

    def priced(self, lines: Lines, *patches: Ruleset) -> Lines:
        """The log with a stand-in for each price that either side needs, the same for both."""
        made_up: dict[str, Amount | str] = {}
        while True:
            whole = (*agreed_lines({}, made_up), *lines)
            known = len(made_up)
            for rules in (*self.sides, *patches):
                for key, value in stand_ins(rules, self.hear(rules, whole).needs).items():
                    made_up.setdefault(key, self.figures.get(key, value))
            if len(made_up) == known:
                return whole

    def legible(self, lines: Lines) -> Lines:
        """The log without the lines that either side has no words for."""
        unread = {line for rules in self.sides for line in self._read(rules, lines)[1]}
        return tuple(line for number, line in enumerate(lines, 2) if number not in unread)

    def _read(self, rules: Ruleset, lines: Lines) -> tuple[Record, list[int]]:
        if (rules.id, lines) not in self._records:
            # The first line of a witness names the ruleset.
            [sheet] = sheets(enumerate(lines, 2), "-")
            log = read(sheet, self.library.grammar(rules.id), {})
            unread = [finding.line for finding in log.findings if finding.kind == "unreadable"]
            self._records[rules.id, lines] = log.record, unread
        return self._records[rules.id, lines]

    def _hear(self, rules: Ruleset, lines: Lines) -> Hearing:
        record, unread = self._read(rules, lines)
        if unread:
            return UNREADABLE
        try:
            return hearing_of(judge(rules, record))
        except Exception:
            if rules in self.sides:
                raise
            # A patch may put a function into a game whose state it does not know.
            return UNREADABLE
