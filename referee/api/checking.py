"""Checking logs, and listing the moves that may come next."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from referee.api.clerk import Clerk, NoGame
from referee.api.library import Library
from referee.engine.events import Move
from referee.engine.referee import legal_moves
from referee.errors import RefereeError
from referee.logs.decoding import lines_in
from referee.logs.files import files_in, passages_of_file, passages_of_text
from referee.logs.lines import tidy
from referee.logs.sheets import Sheet, sheets
from referee.report.layout import Layout
from referee.report.shape import Report
from referee.report.text import as_text
from referee.table.counters import Amount

Corpus = Library | Iterable[str | Path]
Prices = Mapping[str, Amount | str]


def library_of(corpus: Corpus) -> Library:
    """Users' folders are read afresh at each call; pass a `Library` to read them once."""
    if isinstance(corpus, Library):
        return corpus
    folders = [corpus] if isinstance(corpus, str | Path) else list(corpus)
    return Library(folders) if folders else _built_in()


@lru_cache(maxsize=1)
def _built_in() -> Library:
    return Library()


def check(
    *files: str | Path,
    rules: str | None = None,
    readings: Mapping[str, str] | None = None,
    agreed: Prices | None = None,
    corpus: Corpus = (),
    explain: bool = False,
    lang: str = "en",
) -> Iterator[Report]:
    """A report for each game in the files or folders, as they are read. `-` is standard input."""
    clerk = Clerk(library_of(corpus), rules, readings, agreed, explain, lang)
    return map(clerk.report, games_in(files))


def games_in(files: Iterable[str | Path]) -> Iterator[Sheet]:
    for file in files_in(files):
        yield from sheets(passages_of_file(file), file)


def check_text(
    text: str,
    *,
    name: str = "-",
    rules: str | None = None,
    readings: Mapping[str, str] | None = None,
    agreed: Prices | None = None,
    corpus: Corpus = (),
    explain: bool = False,
    lang: str = "en",
) -> list[Report]:
    """A report for each game in a log's text. The extension of `name` tells its format."""
    clerk = Clerk(library_of(corpus), rules, readings, agreed, explain, lang)
    return [clerk.report(sheet) for sheet in sheets(passages_of_text(text, name), name)]


def format_report(
    report: Report, *, corpus: Corpus = (), width: int = 100, colour: bool = False, lang: str = "en"
) -> str:
    """The report as `referee check` prints it. Messages still in English are put into `lang`."""
    library, id = library_of(corpus), report["rules"]
    layout = Layout(width, colour, library.language(lang, id))
    if id is None:
        return as_text(report, None, layout)
    return as_text(report, library.quoter(id), layout, library.game(id).counters)


def moves(
    text: str,
    *,
    name: str = "-",
    rules: str | None = None,
    readings: Mapping[str, str] | None = None,
    agreed: Prices | None = None,
    corpus: Corpus = (),
) -> list[str]:
    """The event lines that may come next in the last game of a log's text."""
    clerk = Clerk(library_of(corpus), rules, readings, agreed)
    *_, sheet = sheets(passages_of_text(text, name), name)
    try:
        ruling = clerk.judge(clerk.read(sheet)).rulings[-1]
    except NoGame as refusal:
        faults = [finding for finding in refusal.findings if finding.kind == "unreadable"]
        raise RefereeError(f"{name}:{faults[0].line}: {faults[0].message}") from None
    if ruling.abandoned:
        last = ruling.findings[-1]
        raise RefereeError(f"{name}:{last.line}: the deal cannot go on: {last.message}")
    return list(_in_ranges(legal_moves(ruling.deal)))


def _in_ranges(legal: list[Move]) -> Iterator[str]:
    """A run of more than three amounts, such as a bet may be, becomes `Anne bets 3..17`."""

    def run_of(numbered: tuple[int, str]) -> tuple[str, int]:
        place, line = numbered
        start, _, last = line.rpartition(" ")
        return (start, int(last) - place) if last.isdigit() else (line, place)

    for _, run in groupby(enumerate(map(str, legal)), run_of):
        lines = [line for _, line in run]
        yield from [f"{lines[0]}..{lines[-1].rpartition(' ')[2]}"] if len(lines) > 3 else lines


def read_agreed(file: str | Path) -> dict[str, str]:
    """A table's standing prices, from lines of the form `agreed: KEY = VALUE` or `KEY = VALUE`."""
    prices = {}
    for number, line in lines_in(passages_of_file(str(file))):
        if not isinstance(line, str):
            raise RefereeError(f"{file}:{number}: {line}")
        key, equals, value = tidy(line).rpartition(":")[2].partition("=")
        if key and not equals:
            raise RefereeError(f"{file}:{number}: write a standing price as 'agreed: KEY = VALUE'")
        # A line of the blank table that is not filled in agrees nothing.
        if value.strip():
            prices[key.strip().strip('"')] = value.strip().strip('"')
    return prices
