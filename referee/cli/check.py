"""referee check"""

import json
import sys
from pathlib import Path

import click

from referee.api.checking import check, format_report, library_of
from referee.cli import _options as options
from referee.engine.record import Verdict, worst

EXIT_STATUS = {"legal": 0, "illegal": 1, "unreadable": 2, "undetermined": 3}


@click.command("check")
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=click.Path())
@options.rules
@options.readings
@options.agreed
@click.option("--explain", is_flag=True, help="Show every step, with the clauses that decided it.")
@options.formats("text", "json")
@options.corpus
def command(
    files: tuple[str, ...],
    rules: str | None,
    readings: dict[str, str],
    agreed: dict[str, str],
    explain: bool,
    format: str,
    corpus: tuple[Path, ...],
) -> None:
    """Judge game logs, citing the source. '-' is standard input.

    Exit status: 0 all legal, 1 illegal, 2 unreadable or a wrong call, 3 undetermined.
    """
    library, (width, colour) = library_of(corpus), options.layout()
    verdicts: set[Verdict] = set()
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    for report in check(
        *files, rules=rules, readings=readings, agreed=agreed, corpus=library, explain=explain
    ):
        if format == "json":
            sys.stdout.write(encode(report) + "\n")
        else:
            text = format_report(report, corpus=library, width=width, colour=colour)
            click.echo(f"\n{'─' * width}\n\n{text}" if verdicts else text, nl=False, color=colour)
        verdicts.add(report["verdict"])
    sys.exit(EXIT_STATUS[worst(verdicts)])
