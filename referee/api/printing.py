"""Checking many games into finished text, a batch at a time and on several cores."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import orjson

from referee.api.checking import games_in
from referee.api.clerk import Clerk
from referee.api.workers import spread
from referee.engine.record import Verdict
from referee.logs.sheets import Sheet
from referee.report.shape import Report

LINES_IN_A_BATCH = 4000

# JSON stays in bytes, which spares decoding it only to encode it again.
Printout = str | bytes
Render = Callable[[Report], Printout]
Printed = tuple[str, Verdict, Printout]


def as_json(report: Report) -> bytes:
    try:
        return orjson.dumps(report, option=orjson.OPT_APPEND_NEWLINE)
    except TypeError:
        # An amount beyond 64 bits, or a file whose name is no Unicode.
        text = json.dumps(report, ensure_ascii=False, separators=(",", ":"))
        return f"{text}\n".encode(errors="backslashreplace")


def printed(
    files: Iterable[str | Path], clerk: Clerk, render: Render, jobs: int | None
) -> Iterator[Printed]:
    """Each game's file, verdict and rendered report, in the order of the input."""
    for batch in spread(partial(_print, clerk, render), _batches(games_in(files)), jobs=jobs):
        yield from batch


def _print(clerk: Clerk, render: Render, sheets: list[Sheet]) -> list[Printed]:
    return [(report["file"], report["verdict"], render(report)) for report in clerk.reports(sheets)]


def _batches(sheets: Iterable[Sheet]) -> Iterator[list[Sheet]]:
    batch, lines = [], 0
    for sheet in sheets:
        batch.append(sheet)
        lines += sheet.length + 1
        if lines >= LINES_IN_A_BATCH:
            yield batch
            batch, lines = [], 0
    if batch:
        yield batch
