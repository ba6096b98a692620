"""referee moves"""

from pathlib import Path

import click

from referee.api.checker import Checker
from referee.api.checking import library_of, moves_after
from referee.cli import _options as options


@click.command("moves")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
@options.rules
@options.readings
@options.agreed
@options.encoding
@options.formats("text", "json")
@options.corpus
def command(
    file: str,
    rules: str | None,
    readings: dict[str, str],
    agreed: dict[str, str],
    encoding: str | None,
    format: str,
    corpus: tuple[Path, ...],
) -> None:
    """List the moves that may come next in a log."""
    checker = Checker(library_of(corpus), rules, readings, agreed)
    lines = moves_after(options.games(file, encoding), checker)
    if format == "json":
        options.echo_json(lines)
    elif lines:
        click.echo("\n".join(map(options.layout().style, lines)))
    else:
        click.echo("The deal is over.", err=True)
