"""referee identify"""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from referee.api.checking import library_of
from referee.cli import _options as options
from referee.compare import Fit
from referee.compare.identifying import ranked
from referee.report.layout import Layout, listing
from referee.report.shape import Finding
from referee.report.text import quotation

FITTING = ("legal", "undetermined")


@click.command("identify")
@click.argument("file", type=click.Path())
@options.some_rules
@options.agreed
@options.encoding
@options.formats("text", "json")
@options.corpus
def command(
    file: str,
    rules: tuple[str, ...],
    agreed: dict[str, str],
    encoding: str | None,
    format: str,
    corpus: tuple[Path, ...],
) -> None:
    """Find the rulesets and readings that a log fits, best first. '-' is standard input.

    Exit status: 0 if one fits, 1 if each is broken, 2 if none can read the log.
    """
    fits = ranked(library_of(corpus), list(options.games(file, encoding)), rules, agreed)
    if format == "json":
        options.echo_json(fits)
    else:
        options.echo_lines(_lines(fits, options.layout()))
    sys.exit({"illegal": 1, "unreadable": 2}.get(fits[0]["verdict"], 0))


def _lines(fits: list[Fit], layout: Layout) -> Iterator[str]:
    for fit in fits:
        name = layout.style(fit["rules"], "bold")
        if fit["verdict"] in FITTING:
            yield f"{name} {layout.style('fits', 'green')}"
            yield from _fitting(fit, layout)
        elif fit["verdict"] == "illegal":
            count, out = len(fit["breaches"]), layout.style("is ruled out", "red")
            yield f"{name} {out}, by {count} breach{'es' * (count > 1)}"
            yield from layout.wrap(_at(fit["breaches"][0]), 2, hang=2)
            yield from quotation(fit["breaches"][0]["clauses"][0], layout, 4)
    if unread := [fit for fit in fits if fit["verdict"] == "unreadable"]:
        names = listing([fit["rules"] for fit in unread], "or")
        yield from layout.wrap(f"The log cannot be read as {names}.", 0, "dim")
    if len(unread) == len(fits):
        fault = next(each for each in fits[0]["remarks"] if each["kind"] == "unreadable")
        yield from layout.wrap(f"As {fits[0]['rules']}, {_at(fault)}", 0, "red")


def _fitting(fit: Fit, layout: Layout) -> Iterator[str]:
    if readings := [f"{crux}={choice}" for crux, choice in fit["readings"].items()]:
        yield from layout.wrap(f"read with {listing(readings)}", 2, "yellow")
    if fit["verdict"] == "undetermined":
        yield from layout.wrap("but a price is wanting, so not all could be checked", 2, "yellow")
    for excluded in fit["excluded"]:
        breach = excluded["breach"]
        cited = "".join(f" ({clause['id']})" for clause in breach["clauses"][:1])
        reading = f"{excluded['crux']}={excluded['reading']}"
        yield from layout.wrap(f"not {reading}, by {_at(breach)}{cited}", 2, "dim", hang=2)


def _at(finding: Finding) -> str:
    return f"line {finding['line']}: {finding['message']}"
