"""What the page "Check your game" runs under Pyodide."""

from functools import cache
from pathlib import Path

from referee import Library, RefereeError, check, format_report
from referee.logs.files import text_of_file
from referee.report.html import compact, replays


@cache
def _library() -> Library:
    unpacked = Path(__file__).parent
    folders = sorted(unpacked.glob("corpora/*"), key=lambda folder: int(folder.name))
    return Library(folders, (unpacked / "clauses.json").read_text(encoding="utf-8"))


def judge(file: str, rules: str) -> str:
    """The replays of a file's games, with the text report and the JSON of `referee check`."""
    library = _library()
    try:
        reports = list(check(file, rules=rules or None, corpus=library))
        explained = check(file, rules=rules or None, corpus=library, explain=True)
        text = "\n".join(format_report(report, corpus=library) for report in reports)
        return compact(replays(explained, library.quoter) | {"text": text, "reports": reports})
    except RefereeError as error:
        return compact({"error": str(error)})


def decode(file: str) -> str:
    """A dropped file's text, whatever its encoding."""
    try:
        return compact({"text": text_of_file(file)})
    except RefereeError as error:
        return compact({"error": str(error)})
