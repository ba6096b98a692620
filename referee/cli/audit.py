"""referee audit"""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from referee.audit import Audit, audit, review
from referee.audit.auditing import STATUSES
from referee.cli import _options as options
from referee.report.layout import Layout


@click.command("audit")
@click.option("--knockout", is_flag=True, help="Also switch off or perturb each binding in turn.")
@options.some_rules
@click.option(
    "--review",
    "reviewed",
    multiple=True,
    metavar="ID",
    help="First record that you have read this ruleset's functions against their clauses.",
)
@options.formats("text", "json")
@options.corpus
def command(
    knockout: bool,
    rules: tuple[str, ...],
    reviewed: tuple[str, ...],
    format: str,
    corpus: tuple[Path, ...],
) -> None:
    """Hold the text against the code, and the code against the examples.

    Exit status: 0 if there is no problem, else 1.
    """
    review(reviewed, corpus=corpus)
    result = audit(*rules, knockout=knockout, corpus=corpus)
    if format == "json":
        options.echo_json(result)
    else:
        options.echo_lines(_lines(result, knockout, options.layout()))
    sys.exit(bool(result["problems"]))


def _lines(result: Audit, knockout: bool, layout: Layout) -> Iterator[str]:
    rows = [
        [
            row["id"],
            *map(str, [*row["statuses"].values(), row["running"], row["proved"], row["examples"]]),
        ]
        for row in result["rulesets"]
    ]
    heading = ["clauses", *STATUSES, "running", "proved", "examples"]
    yield from layout.table([heading, *rows], "<" + ">" * 8, ["dim", *[""] * len(rows)])
    if knockout and result["only_cite"]:
        yield "\n" + layout.style("These only cite or warn, so knockout leaves them apart:", "bold")
        yield from (layout.style(f"  {binding}", "dim") for binding in result["only_cite"])
    yield ""
    yield from (layout.style(problem) for problem in result["problems"])
    normative = [clause for clause in result["clauses"] if clause["normative"]]
    proved = sum(bool(clause["functions"] and clause["examples"]) for clause in normative)
    count = len(result["problems"])
    ending = f"{count} problem{'s' * (count > 1)}" if count else "no problem"
    summary = (
        f"{proved} of {len(normative)} normative clauses have a function and an example; {ending}."
    )
    yield layout.style(summary, "bold", "red" if count else "green")
