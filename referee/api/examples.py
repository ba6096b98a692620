"""Worked examples: logs whose `expect:` headers say what the report must."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from referee.api.checker import Checker, Game, NoGame
from referee.api.library import Library
from referee.engine.judgement import Judgement
from referee.engine.readings import judge_with_cruxes
from referee.engine.record import Record
from referee.engine.referee import judge
from referee.engine.rule import Rules
from referee.engine.ruleset import Ruleset
from referee.errors import RefereeError
from referee.logs.arguments import read_amount
from referee.logs.files import games_in, games_in_text
from referee.logs.header_reader import read_choice
from referee.logs.log import Expectation
from referee.logs.sheets import Sheet
from referee.spelling import did_you_mean, fold
from referee.table.counters import Amount, net

VERDICTS = ("legal", "illegal", "undetermined")
TALLIES = ("tricks", "net", "points")
WORDS = (
    *VERDICTS,
    *TALLIES,
    "breach",
    "gap",
    "warning",
    "needs",
    "proves",
    "complete",
    "incomplete",
    "permission",
    "says",
    "no",
)
# The comment by which an example that was only begun is known.
UNWRITTEN = "# Write here a short game in which this clause decides something:"
DENIABLE = ("gap", "warning", "permission")


@dataclass
class Case:
    """What an example expects under the default readings, or `under` one other."""

    rules: Ruleset
    record: Record
    under: tuple[str, str] | None
    verdict: str = ""
    complete: bool | None = None
    breaches: list[tuple[int, str]] = field(default_factory=list)
    tallies: dict[str, dict[str, Amount]] = field(default_factory=dict)
    remarks: list[tuple[str, str]] = field(default_factory=list)
    # The kinds of remark that must be absent, each with a clause or with "" for any.
    absent: list[tuple[str, str]] = field(default_factory=list)
    # A line, a clause, and whether its permission covers the event there.
    permissions: list[tuple[int, str, bool]] = field(default_factory=list)
    sayings: list[str] = field(default_factory=list)
    needs: set[str] | None = None
    proves: set[str] = field(default_factory=set)

    def run(self, rules: Ruleset | None = None, *, explain: bool = False) -> Judgement:
        return judge(rules or self.rules, self.record, explain=explain, draw=False)

    def wrong(self, judgement: Judgement) -> Iterator[str]:
        """All that is not as expected. Needs a judgement made with `explain`."""
        yield from self.wrong_results(judgement)
        yield from self.wrong_remarks(judgement)
        yield from self.wrong_citations(judgement)

    def wrong_results(self, judgement: Judgement) -> Iterator[str]:
        """Where the verdict, the tricks or the payments are not as expected."""
        breaches = [finding for finding in judgement.findings if finding.kind == "breach"]
        lines = sorted({line for line, _ in self.breaches})
        if judgement.verdict != self.verdict or sorted({b.line for b in breaches}) != lines:
            found = "".join(f"; line {f.line}: {f.message}" for f in judgement.findings)
            yield f"expected {self.verdict}, breaches at {lines}; got {judgement.verdict}{found}"
        if self.complete not in (None, all(ruling.complete for ruling in judgement.rulings)):
            yield f"expected the log to be {'complete' if self.complete else 'incomplete'}"
        for name, expected in self.tallies.items():
            got = tally_of(name, judgement)
            if any(
                got.get(key, 0) != expected.get(key, 0)
                for key in expected | (got if name == "net" else {})
            ):
                yield f"expected {name} {_spell(expected)}; got {_spell(got)}"

    def wrong_remarks(self, judgement: Judgement) -> Iterator[str]:
        """Where the gaps, the warnings or the needs are not as expected."""
        for kind, clause in self.remarks:
            if not any(f.kind == kind and _cites(f.rules, clause) for f in judgement.findings):
                yield f"expected a {kind} that cites {clause}"
        for kind, clause in self.absent:
            for found in judgement.findings:
                if found.kind == kind and (not clause or _cites(found.rules, clause)):
                    yield f"expected no {kind}; got, at line {found.line}: {found.message}"
        for words in self.sayings:
            if not any(words in finding.message for finding in judgement.findings):
                yield f"expected a finding that says '{words}'"
        needs = {gap.needs for ruling in judgement.rulings for gap in ruling.gaps if gap.needs}
        if self.needs not in (None, needs):
            yield f"expected needs {sorted(self.needs or ())}; got {sorted(needs)}"

    def wrong_citations(self, judgement: Judgement) -> Iterator[str]:
        """Where a clause named did not decide."""
        for line, clause in self.breaches:
            found = [f for f in judgement.findings if f.kind == "breach" and f.line == line]
            if found and not any(_cites(finding.rules, clause) for finding in found):
                yield f"line {line} should cite {clause}, not {found[0].rules[0].clause}"
        for line, clause, covers in self.permissions:
            steps = (s for ruling in judgement.rulings for s in ruling.steps if s.line == line)
            spoke = tuple(r for step in steps for r in step.rules if r.role.name == "permits")
            if _cites(spoke, clause) != covers:
                yield f"line {line} should {'' if covers else 'not '}be permitted by {clause}"
        cited = tuple(rule for ruling in judgement.rulings for rule in ruling.cited)
        yield from (f"{id} plays no part" for id in sorted(self.proves) if not _cites(cited, id))


class Example(NamedTuple):
    """`id` is the ruleset, the file's name and, in a file of several games, the title."""

    id: str
    path: Path
    sheet: Sheet
    game: Game
    cases: list[Case]

    @property
    def text(self) -> str:
        return "\n".join(str(line) for _, line in self.sheet.lines).strip() + "\n"

    @property
    def place(self) -> str:
        return f"{self.path}:{self.sheet.line}"

    def failures(self) -> list[str]:
        failures = []
        games = [(self.game.rules, self.game.log.record)] if self.cases[1:] else []
        rests_on = [crux for default in judge_with_cruxes(games) for crux in default.rests_on]
        for case in self.cases:
            wrong = list(case.wrong(case.run(explain=True)))
            if case.under and case.under[0] not in rests_on:
                wrong.append("the verdict and the payments are those of the default reading")
            under = "under {}={}: ".format(*case.under) if case.under else ""
            failures += [under + message for message in wrong]
        return failures or ["its game has still to be written"] * self._is_unwritten

    @property
    def _is_unwritten(self) -> bool:
        is_empty = not any(deal.events for deal in self.game.log.record.deals)
        return UNWRITTEN in self.text and is_empty and not any(c.tallies for c in self.cases)


def examples(library: Library, *rulesets: str) -> list[Example]:
    """The worked examples in the folders of these rulesets, or of all."""
    patterns = [f"annotations/examples/{id}/*.log" for id in rulesets or "*"]
    return [
        e
        for pattern in patterns
        for path in library.edition.files(pattern)
        for e in examples_in(path, library)
    ]


def examples_in(path: Path, library: Library, text: str | None = None) -> list[Example]:
    """Those of a file, or of a `text` that is meant for it."""
    found: dict[str, Example] = {}
    games = list(games_in([path]) if text is None else games_in_text(text, str(path)))
    for sheet in games:
        try:
            game = Checker(library).read(sheet)
        except NoGame as refusal:
            fault = next(f for f in refusal.findings if f.kind == "unreadable")
            raise RefereeError(f"{path}:{fault.line}: {fault.message}") from None
        words = "".join(c if c.isalnum() else " " for c in fold(game.log.title)).split()
        id = f"{path.parent.name}/{path.stem}" + (f"/{'-'.join(words)}" if len(games) > 1 else "")
        if id in found or id.endswith("/"):
            raise RefereeError(f"{path}:{sheet.line}: this example needs a 'title:' of its own")
        found[id] = Example(id, path, sheet, game, _cases(game, sheet, library))
    return list(found.values())


def _cases(game: Game, sheet: Sheet, library: Library) -> list[Case]:
    rules, record = game.rules, game.log.record
    cases: dict[tuple[str, str] | None, Case] = {None: Case(rules, record, None)}
    for expectation in game.log.expectations:
        try:
            under, text = None, expectation.text
            if text.startswith("under "):
                reading, _, text = text.removeprefix("under ").partition(":")
                under = read_choice(reading)
            if under and under not in cases:
                own = {crux: choice for crux, (choice, _) in game.log.readings.items()}
                cases[under] = Case(library.ruleset(rules.id, own | dict([under])), record, under)
            for item in text.split(";"):
                _expect(cases[under], item.strip(), expectation, record.players)
        except RefereeError as error:
            raise RefereeError(f"{sheet.file}:{expectation.line}: {error}") from None
    if not all(case.verdict for case in cases.values()):
        raise RefereeError(f"{sheet.file}:{sheet.line}: expect a verdict, under each reading named")
    return list(cases.values())


def _expect(case: Case, item: str, expectation: Expectation, players: tuple[str, ...]) -> None:
    word, _, rest = item.partition(" ")
    names = [name.strip() for name in rest.split(",") if name.strip()]
    if word not in WORDS:
        raise RefereeError(f"cannot expect '{word}'{did_you_mean(word, WORDS)}")
    if bool(names) == (word in (*VERDICTS, "complete", "incomplete")):
        raise RefereeError(f"cannot expect '{item}'; separate expectations with ';'")
    if word in VERDICTS:
        case.verdict = word
    elif word in TALLIES:
        seats = {fold(player): player for player in players}
        counts = (name.rpartition(" ") for name in names)
        case.tallies[word] = {seats.get(fold(who), who): read_amount(n) for who, _, n in counts}
    elif word == "says":
        case.sayings.append(rest.strip())
    elif word == "no":
        _deny(case, rest.strip(), expectation)
    elif word == "needs":
        case.needs = set(names)
    elif word in ("complete", "incomplete"):
        case.complete = word == "complete"
    else:
        case.proves.update(names)
        if word == "breach":
            case.verdict = "illegal"
            case.breaches += [(expectation.below, name) for name in names]
        elif word == "permission":
            case.permissions += [(expectation.below, name, True) for name in names]
        elif word != "proves":
            case.remarks += [(word, name) for name in names]


def _deny(case: Case, item: str, expectation: Expectation) -> None:
    kind, _, rest = item.partition(" ")
    names = [name.strip() for name in rest.split(",")]
    if kind not in DENIABLE or (kind == "permission" and not rest):
        raise RefereeError("after 'no', expect 'gap', 'warning' or 'permission CLAUSE'")
    if rest and (unknown := {*names} - {id for r in case.rules.rules for id in r.binding.clauses}):
        raise RefereeError(f"{case.rules.id} does not run '{min(unknown)}'")
    if kind == "permission":
        case.permissions += [(expectation.below, name, False) for name in names]
    else:
        case.absent += [(kind, name) for name in names]


def _cites(rules: Rules, clause: str) -> bool:
    return any(clause in rule.binding.clauses for rule in rules)


def tally_of(name: str, judgement: Judgement) -> dict[str, Amount]:
    rulings = judgement.rulings
    if name == "net":
        return net(payment for ruling in rulings for payment in ruling.payments)
    total: dict[str, Amount] = {}
    for ruling in rulings:
        for player, count in ruling.scores if name == "points" else ruling.tricks.items():
            total[player] = total.get(player, 0) + count
    return total


def _spell(tally: dict[str, Amount]) -> str:
    return ", ".join(f"{account} {amount}" for account, amount in tally.items())
