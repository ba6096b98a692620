"""Checking many games into finished text, a batch at a time and on several cores."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

import orjson

from referee.api.checker import Checker
from referee.api.checking import format_report
from referee.api.workers import spread
from referee.engine.judgement import Verdict
from referee.logs.sheets import Sheet
from referee.report.shape import Report

# A task is large enough to be worth sending, and a batch small enough for the processor's cache.
LINES_IN_A_TASK = 16_000
LINES_IN_A_BATCH = 4000

Render = Callable[[Report], bytes]


class Printed(NamedTuple):
    """The games of one task. JSON is made as bytes, so all output is kept so."""

    last_file: str
    verdicts: list[Verdict]
    reports: list[bytes]


def as_json(report: Report) -> bytes:
    try:
        return orjson.dumps(report, option=orjson.OPT_APPEND_NEWLINE)
    except TypeError:
        # An amount beyond 64 bits, or a file whose name is no Unicode.
        return _encoded(json.dumps(report, ensure_ascii=False, separators=(",", ":")) + "\n")


def as_text(report: Report, **options: Any) -> bytes:
    return _encoded(format_report(report, **options))


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def printed(
    games: Iterable[Sheet], checker: Checker, render: Render, jobs: int | None
) -> Iterator[Printed]:
    """The games' verdicts and rendered reports, in the order of the input."""
    tasks = _batches(games, LINES_IN_A_TASK)
    return spread(partial(_print, checker, render), tasks, jobs=jobs)


def _print(checker: Checker, render: Render, sheets: list[Sheet]) -> Printed:
    done = Printed(sheets[-1].file, [], [])
    for batch in _batches(sheets, LINES_IN_A_BATCH):
        for report in checker.reports(batch):
            done.verdicts.append(report["verdict"])
            done.reports.append(render(report))
    return done


def _batches(sheets: Iterable[Sheet], size: int) -> Iterator[list[Sheet]]:
    batch, lines = [], 0
    for sheet in sheets:
        batch.append(sheet)
        lines += sheet.length + 1
        if lines >= size:
            yield batch
            batch, lines = [], 0
    if batch:
        yield batch
