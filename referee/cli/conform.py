"""referee conform"""

import sys
from collections.abc import Iterator
from typing import Any

import click

from referee.cli import _options as options
from referee.conform import Conformance, conform
from referee.conform.conforming import TIMEOUT
from referee.report.layout import Layout, marked
from referee.report.text import quotation

MOST_SHOWN = 20


@click.command("conform")
@click.argument("program", nargs=-1, required=True, metavar="-- COMMAND...")
@options.some_rules
@click.option("--stated-only", is_flag=True, help="Leave out what the sources do not state.")
@click.option(
    "--random", type=click.IntRange(0), default=0, metavar="N", help="Add N random deals of each."
)
@click.option("--seed", type=int, default=0, metavar="S", help="Seed the random deals.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=TIMEOUT,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for one answer.",
)
@options.formats("text", "json")
@options.corpus
def command(program: tuple[str, ...], format: str, **how: Any) -> None:
    """Try another implementation on the worked examples, over JSON Lines.

    Exit status: 0 if it answers at least one case and is right in all that it answers, else 1.
    """
    result = conform(program, **how)
    passed = result["right"] > 0 and not result["failures"]
    if format == "json":
        options.echo_json(result)
    else:
        options.echo_lines(_lines(result, passed, options.layout()))
    sys.exit(not passed)


def _lines(result: Conformance, passed: bool, layout: Layout) -> Iterator[str]:
    scores, failures = result["clauses"], result["failures"]
    tried = [score for score in scores if score["right"] or score["wrong"]]
    rows = [
        [marked({s["clause"]["id"]: s["clause"]["status"]}), str(s["right"]), str(s["wrong"])]
        for s in tried
    ]
    if rows:
        styles = ["dim", *("red" if score["wrong"] else "" for score in tried)]
        yield from layout.table([["clause", "right", "wrong"], *rows], "<>>", styles)
        yield ""
    for failure in failures[:MOST_SHOWN]:
        yield f"{layout.style(failure['case'], 'bold')}: {layout.style(failure['kind'], 'red')}"
        yield from layout.wrap(failure["message"], 2)
    if len(failures) > MOST_SHOWN:
        yield f"And {len(failures) - MOST_SHOWN} more, which --format json gives."
    quoted = {score["clause"]["id"]: score["clause"] for score in scores}
    for suspect in result["suspects"]:
        yield "\n" + layout.style(f"The wrong answers point to {suspect}", "bold")
        yield from quotation(quoted[suspect], layout, 2)
    summary = f"{result['cases']} cases: {result['right']} right, {len(failures)} failed"
    summary += f", {result['unsupported']} unsupported"
    if result["not_run"]:
        summary += f", {result['not_run']} not sent, since the program kept failing"
    summary += f". Clauses tried: {len(tried)} of {len(scores)}."
    yield from [""] * bool(failures)
    yield from layout.wrap(summary, 0, "bold", "green" if passed else "red")
