"""referee moves"""

from pathlib import Path

import click

from referee.api.checking import moves
from referee.cli import _options as options
from referee.logs.files import text_of_file


@click.command("moves")
@click.argument("file", type=click.Path())
@options.rules
@options.readings
@options.agreed
@options.formats("text", "json")
@options.corpus
def command(
    file: str,
    rules: str | None,
    readings: dict[str, str],
    agreed: dict[str, str],
    format: str,
    corpus: tuple[Path, ...],
) -> None:
    """List the moves that may come next in a log."""
    text = text_of_file(file)
    lines = moves(text, name=file, rules=rules, readings=readings, agreed=agreed, corpus=corpus)
    if format == "json":
        options.echo_json(lines)
    elif lines:
        click.echo("\n".join(map(options.layout().style, lines)))
    else:
        click.echo("The deal is over.", err=True)
