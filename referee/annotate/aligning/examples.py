"""A clause's worked example: a start for it, its verdict while it is written, and its file."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from referee.annotate.aligning.ruleset_file import RulesetFile, functions_of
from referee.annotate.aligning.survey import Json, in_words
from referee.annotate.draft import Draft
from referee.api.checker import Checker, NoGame
from referee.api.checking import format_report
from referee.api.examples import UNWRITTEN, Example, examples, examples_in
from referee.api.library import Library
from referee.api.lineage import lineage
from referee.engine.binding import Binding
from referee.engine.evaluator import Evaluator
from referee.engine.events import Seating
from referee.engine.judgement import Judgement
from referee.engine.selfplay import NAMES
from referee.errors import RefereeError
from referee.logs.files import games_in_text
from referee.phrasebook.entries import phrasebook
from referee.report.shape import Report

_BLANK = """\
rules: {rules}
players: {players}
{words}
# Then say what must come of it, working it out from the text. Under a line that breaks the
# clause, write "expect: breach {clause}". 'referee rules {rules}' lists the events.
expect: legal; proves {clause}
"""
_START = """\
# An example is a short game, with a line for each thing
# that happens. A line that begins with # is a comment.
# The clause speaks in this game. Change it as you please.
{log}
# An "expect:" line says what must come of the game. Work
# that out from the text, and not from the verdict.{advice}
expect: {expected}
expect: proves {clause}
"""
_FOR_PAYMENTS = "\n# For each ?, put that gain or loss, such as +8 or -8."
_FOR_POINTS = "\n# For each ?, put that player's points."
_UNFILLED = re.compile(r"(?m)^expect:[^#\n]*\?")
_NO_EVENT = re.compile(r"\s*(#|$|(expect|title|rules|reading):)")
WIDTH = 66


def as_comment(draft: Draft, clause: str) -> str:
    return "\n".join(f"# {line}" for line in textwrap.wrap(draft.words(clause), 96))


def _file_of(ruleset: RulesetFile, clause: str) -> str:
    """The first log that expects something of the clause, or else a new one named after it."""
    draft, folder = ruleset.draft, f"annotations/examples/{ruleset.id}"
    own = f"{folder}/{clause.removeprefix(f'{draft.source}.')}.log"
    names = sorted(draft.names(f"{folder}/*.log"), key=lambda name: name != own)
    naming = (name for name in names if clause in re.split(r"[\s,;]", draft.read(name) or ""))
    return next(naming, own)


def _blank(ruleset: RulesetFile, clause: str) -> str:
    players = ", ".join(NAMES[: ruleset.parent.seats])
    words = f"{UNWRITTEN}\n{as_comment(ruleset.draft, clause)}"
    return _BLANK.format(rules=ruleset.id, players=players, clause=clause, words=words)


def begin_example(ruleset: RulesetFile, clause: str) -> None:
    """The audit fails on it until it is filled in."""
    if ruleset.draft.read(file := _file_of(ruleset, clause)) is None:
        ruleset.draft.write(file, _blank(ruleset, clause))
        ruleset.draft.done.append(f"began the example {file}")


def drop_blank_example(ruleset: RulesetFile, clause: str) -> None:
    file, draft = _file_of(ruleset, clause), ruleset.draft
    if clause in draft.clauses() and draft.read(file) == _blank(ruleset, clause):
        draft.write(file, None)


def example(draft: Draft, clause: str) -> Json:
    """The log that there is for a clause or else a start for one, and the lines that a log has."""
    ruleset = RulesetFile(draft)
    text, blank = draft.read(_file_of(ruleset, clause)), _blank(ruleset, clause)
    parts = phrasebook(ruleset.library, ruleset.id, "en")["parts"]
    return {
        "text": text if text not in (None, blank) else _start(ruleset, clause) or blank,
        "isSaved": text is not None,
        "forms": [[entry["form"], entry["meaning"]] for each in parts.values() for entry in each],
    }


def _start(ruleset: RulesetFile, clause: str) -> str:
    """The shortest game in which the clause speaks and nothing else is amiss, with blank sums."""
    checker, fallback = Checker(ruleset.library, explain=True), ""
    for lines, is_apt in _games(ruleset, clause):
        log = [f"rules: {ruleset.id}", *lines]
        if fallback and not is_apt:
            break
        with suppress(NoGame, RefereeError):
            judgement = checker.judge(checker.read(next(games_in_text("\n".join(log)))))
            if any(clause in binding.clauses for binding in _spoke([judgement])):
                start = _with_expectations(clause, log, judgement)
                faults = (f for f in judgement.findings if f.kind in ("breach", "gap"))
                if all(clause in f.rules[0].binding.clauses for f in faults if f.rules):
                    return start
                fallback = fallback or start
    return fallback


def _spoke(judgements: Iterable[Judgement]) -> list[Binding]:
    return [rule.binding for each in judgements for ruling in each.rulings for rule in ruling.cited]


def _games(ruleset: RulesetFile, clause: str) -> Iterator[tuple[list[str], bool]]:
    """First those that are apt, being made for the rule or the price that it takes over."""
    library = ruleset.library
    rules = library.ruleset(ruleset.id)
    bound = [rule.binding for rule in rules.rules if clause in rule.binding.clauses]
    older = {id for binding in bound for id in (*binding.replaces, binding.clause)}
    contracts = {c.row.price.split()[0] for b in bound for c in b.cells if c.row.price}
    if sheets := contracts and library.beside_the_state(ruleset.id, "score_sheets", "score_sheets"):
        players = NAMES[: rules.plan.seats]
        for each in sheets(rules.game(Evaluator(rules), players, {})):
            # From the middle, where a contract is just made, outwards.
            middle = sorted(enumerate(each.by_tricks), key=lambda pair: abs(pair[0] - 6))
            for _, events in (
                middle if each.contract in contracts and each.colour == "petite" else ()
            ):
                yield [*map(str, [Seating(players), *events])], True
    found = examples(library, *(plan.id for plan in lineage(library, ruleset.parent)))
    games = [(_events(each), not older.isdisjoint(each.cases[0].proves)) for each in found]
    yield from sorted(games, key=lambda game: (not game[1], len(game[0])))


def _events(example: Example) -> list[str]:
    lines = (re.sub(r"\s+#.*", "", line) for line in example.text.splitlines())
    return [line for line in lines if not _NO_EVENT.match(line)]


def _with_expectations(clause: str, log: list[str], judgement: Judgement) -> str:
    breaches = {f.line: f.rules[0].clause for f in judgement.findings if f.kind == "breach"}
    lines = [
        f"{line}\nexpect: breach {breaches[n]}" if n in breaches else line
        for n, line in enumerate(log, 1)
    ]
    paid = [p for ruling in judgement.rulings for p in ruling.payments]
    accounts = sorted({name for each in paid for name in each.accounts}, key=str.lower)
    scorers = dict.fromkeys(who for ruling in judgement.rulings for who, _ in ruling.scores)
    expected, advice = [str(judgement.verdict)], ""
    if not breaches and (accounts or scorers):
        tally, advice = ("points", _FOR_POINTS) if scorers else ("net", _FOR_PAYMENTS)
        expected.append(f"{tally} {', '.join(f'{name} ?' for name in scorers or accounts)}")
    return _START.format(
        log="\n".join(lines), advice=advice, expected="; ".join(expected), clause=clause
    )


def verdict(draft: Draft, clause: str, text: str) -> Json:
    """The report on a log, and each of its expectations that does not hold."""
    ruleset, shown, unshown = RulesetFile(draft), list[str](), list[str]()
    try:
        reports = map(Checker(ruleset.library).report, games_in_text(text, "example"))
        shown += (_in_brief(report, ruleset.library) for report in reports)
        failures = _failures(ruleset, clause, found := _read(ruleset, text))
        unshown = [] if failures else _unshown(ruleset, clause, found)
    except RefereeError as error:
        failures = [str(error)]
    return {"report": "\n".join(shown), "failures": failures, "unshown": unshown}


def _in_brief(report: Report, library: Library) -> str:
    """The verdict comes first, and a warning does not quote its clauses."""
    for finding in report["findings"]:
        if finding["kind"] == "warning":
            finding["clauses"], finding["written"] = [], ""
    return f"Verdict: {report['verdict']}\n{format_report(report, corpus=library, width=WIDTH)}"


def _read(ruleset: RulesetFile, text: str) -> list[Example]:
    """An example that the audit could not read is an error."""
    if _UNFILLED.search(text):
        raise RefereeError("Put a figure in place of each ? in the line that begins with expect:")
    return examples_in(Path("example"), ruleset.library, text)


def _unshown(ruleset: RulesetFile, clause: str, found: list[Example]) -> list[str]:
    """The clause's functions that take no part, and that the parent's examples cannot prove."""
    with ruleset.library.blaming():
        spoke = _spoke(each.cases[0].run() for each in found)
    proved = [(b.function, b.parameters) for b in (*spoke, *ruleset.parent.read_as({}))]
    bound = functions_of(rule.binding for rule in ruleset.library.ruleset(ruleset.id).rules)
    own = (b for b in bound if clause in b.clauses)
    return [in_words(b.function) for b in own if (b.function, b.parameters) not in proved]


def _failures(ruleset: RulesetFile, clause: str, found: list[Example]) -> list[str]:
    with ruleset.library.blaming():
        failures = [failure for each in found for failure in each.failures()]
    own = (case for each in found if each.game.rules.id == ruleset.id for case in each.cases)
    if not any(clause in case.proves for case in own):
        failures.append(f"it needs 'rules: {ruleset.id}' and 'expect: proves {clause}'")
    return failures


def write_example(draft: Draft, clause: str, text: str) -> None:
    """Save a clause's example, even one that fails. With no text, it is removed."""
    ruleset = RulesetFile(draft)
    draft.clause(clause)
    file = _file_of(ruleset, clause)
    if not text.strip():
        draft.write(file, None)
        draft.done.append(f"removed the example of {clause}")
        return
    outcome = "fails" if _failures(ruleset, clause, _read(ruleset, text)) else "holds"
    draft.write(file, f"{text.rstrip()}\n")
    draft.done.append(f"wrote the example of {clause}, which {outcome}")
