"""One game's way from its lines to its report."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib.util import find_spec
from typing import NamedTuple

from referee.api.library import Library
from referee.api.unread import left_out
from referee.engine.deal import Agreed
from referee.engine.events import Unreadable
from referee.engine.judgement import Finding, Judgement
from referee.engine.readings import RulesetWithRivals, judge_with_cruxes
from referee.errors import RefereeError
from referee.logs.grammar import Grammar
from referee.logs.lines import tidy
from referee.logs.log import Log
from referee.logs.prices import agreements
from referee.logs.reader import read
from referee.logs.sheets import Sheet
from referee.logs.vocabulary import core
from referee.logs.wording import language_of
from referee.messages import Message, message_of
from referee.report import build
from referee.report.shape import Report
from referee.report.wording import translated
from referee.spelling import did_you_mean
from referee.table.counters import Amount

Read = Callable[[Sheet, Grammar, Agreed], Log]


class Game(NamedTuple):
    """A game that has been read, and the rules that it is to be judged by."""

    log: Log
    rules: RulesetWithRivals
    file: str


class NoGame(Exception):
    """The sheet cannot be read, for these reasons."""

    def __init__(self, rules: str | None, findings: list[Finding]) -> None:
        self.rules = rules
        self.findings = findings


class Checker:
    """`rules`, `readings` and `agreed` are what the caller gives beside the logs' own headers."""

    def __init__(
        self,
        library: Library,
        rules: str | None = None,
        readings: Mapping[str, str] | None = None,
        agreed: Mapping[str, Amount | str] | None = None,
        explain: bool = False,
        lang: str | None = None,
    ) -> None:
        self.library = library
        self.rules = library.find(rules) if rules else None
        self.readings = dict(readings or {})
        self.agreed = dict(agreed or {})
        self.explain = explain
        self.lang = lang and library.language(lang).code
        self._standing: dict[str, tuple[Agreed, list[str]]] = {}

    def report(self, sheet: Sheet) -> Report:
        return next(self.reports([sheet]))

    def reports(self, sheets: Sequence[Sheet]) -> Iterator[Report]:
        """All are read and then all judged, which is faster than one by one."""
        games = deque([self.game_or_report(sheet) for sheet in sheets])
        judgements = deque(self._judge_all([game for game in games if isinstance(game, Game)]))
        for sheet in sheets:
            if isinstance(game := games.popleft(), Game):
                game = self.report_on(sheet, game, judgements.popleft())
            yield game

    def report_on(self, sheet: Sheet, game: Game, judgement: Judgement) -> Report:
        quote, unread = self.library.quoter(game.rules.id), self._parts_left_out(game.rules.id)
        return self._in_its_language(build.judged(sheet, game.log, judgement, quote, unread), sheet)

    def _parts_left_out(self, id: str) -> list[str]:
        return [
            Message(
                "{count} of the {total} clauses of {source}, which are unread or do not run",
                count=each.unread + each.idle + each.unmodelled,
                total=each.clauses,
                source=each.source,
            )
            for each in left_out(self.library, id)
        ]

    def _in_its_language(self, report: Report, sheet: Sheet) -> Report:
        """Unless a language is asked for, a log is refused in its own."""
        library, id = self.library, report["rules"]
        # Where the standard library is all that there is, no catalogue can be read.
        if not self.lang and report["verdict"] == "unreadable" and find_spec("babel"):
            vocabulary = library.grammar(id).vocabulary if id else core()
            if (language := language_of(sheet, vocabulary)) != "en":
                report["language"] = language
        return translated(report, library.language(self.lang or report.get("language", "en"), id))

    def game_or_report(self, sheet: Sheet, read: Read = read) -> Game | Report:
        """The report is that of a game that cannot be read."""
        try:
            return self.read(sheet, read)
        except NoGame as refusal:
            report = build.unreadable(sheet, refusal.rules, refusal.findings)
            return self._in_its_language(report, sheet)

    def judge(self, game: Game) -> Judgement:
        return self._judge_all([game])[0]

    def _judge_all(self, games: list[Game]) -> list[Judgement]:
        records = [(game.rules, game.log.record) for game in games]
        try:
            with self.library.blaming(games[0].file if len(games) == 1 else ""):
                return judge_with_cruxes(records, explain=self.explain)
        except RefereeError:
            for game in games if len(games) > 1 else ():
                self.judge(game)  # Alone, the game at fault is named.
            raise

    def read(self, sheet: Sheet, read: Read = read) -> Game:
        faults = [Finding("unreadable", line, message) for line, message in sheet.faults]
        try:
            id = self._ruleset_of(sheet)
        except RefereeError as error:
            raise NoGame(
                None, faults or [Finding("unreadable", sheet.line, message_of(error))]
            ) from None
        if faults and "players" not in sheet.first:
            raise NoGame(id, faults)
        agreed, unused = self.standing_prices(id)
        log = read(sheet, self.library.grammar(id), agreed)
        log.findings += faults + [Finding("warning", sheet.line, message) for message in unused]
        log.findings += [Finding("warning", line, message) for line, message in sheet.warnings]
        readings: dict[str, str] = {}
        for crux, (choice, line) in log.readings.items():
            try:
                readings |= self._reading(id, crux, choice, log, line)
            except RefereeError as error:
                log.findings.append(Finding("unreadable", line, message_of(error)))
        for crux, choice in self.readings.items():
            readings |= self._reading(id, crux, choice, log, sheet.line)
        if any(finding.kind == "unreadable" for finding in log.findings):
            raise NoGame(id, log.findings)
        return Game(log, self.library.ruleset(id, readings), sheet.file)

    def _ruleset_of(self, sheet: Sheet) -> str:
        if not sheet.first and not any(tidy(str(line)) for _, line in sheet.lines):
            raise Unreadable("the file holds no game")
        if self.rules:
            return self.rules
        if "rules" not in sheet.first:
            raise Unreadable("no ruleset is named: add a line such as 'rules: boston' at the top")
        return self.library.find(sheet.first["rules"][1])

    def _reading(self, id: str, crux: str, choice: str, log: Log, line: int) -> dict[str, str]:
        """The reading, if the ruleset has its crux. Another ruleset's crux draws a warning."""
        library = self.library
        cruxes = library.plan_under(id, {crux: choice}).cruxes
        if crux in cruxes:
            if choice not in cruxes[crux].readings:
                choices = ", ".join(cruxes[crux].readings)
                message = Message(
                    "'{choice}' is no reading of {crux}; its readings are {choices}",
                    choice=choice,
                    crux=crux,
                    choices=choices,
                )
                raise RefereeError(message)
            return {crux: choice}
        known = any(crux in library.plan(other).cruxes for other in library.ids())
        hint = "" if known else did_you_mean(crux, cruxes)
        message = Message("{rules} has no crux '{crux}'{hint}", rules=id, crux=crux, hint=hint)
        if not known:
            raise RefereeError(message)
        log.findings.append(Finding("warning", line, message))
        return {}

    def standing_prices(self, id: str) -> tuple[Agreed, list[str]]:
        if id not in self._standing:
            agreed: dict[str, Amount | str] = {}
            unused: list[str] = []
            for key, value in self.agreed.items():
                try:
                    for term, price in agreements(f"{key} = {value}", self.library.grammar(id)):
                        if agreed.setdefault(term, price) != price:
                            message = Message(
                                "{agreed_key} is already agreed as {agreed_value}",
                                agreed_key=term,
                                agreed_value=agreed[term],
                            )
                            raise Unreadable(message)
                except LookupError as error:
                    unused.append(
                        Message("among the standing prices: {fault}", fault=message_of(error))
                    )
                except Unreadable as error:
                    raise RefereeError(f"the standing price '{key} = {value}': {error}") from None
            self._standing[id] = agreed, unused
        return self._standing[id]
