"""Bringing in a text, or annotations that were made elsewhere."""

from pathlib import Path
from typing import Any

import click

from referee.cli import _options as options
from referee.cli.annotate import exchange
from referee.cli.annotate._shared import folder, who


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@folder
@click.option("--id", help="The source's id. By default the file's name.")
@click.option("--title", help="The source's title, as citations will give it.")
@click.option("--language", metavar="CODE", help="Such as fr or ru. By default it is detected.")
@click.option("--encoding", metavar="NAME", help="Such as cp1251. By default it is detected.")
@click.option("--section", metavar="HEADING", help="Take only the chapter under this heading.")
@click.option(
    "--images",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="The scans of the pages.",
)
@exchange.target
@who
def import_(file: Path, corpus: Path, target: tuple[str, ...], **given: Any) -> None:
    """Make a source of a text, or take back an export of annotations.

    FILE is plain text, Markdown, HTML, TEI, ALTO, PAGE XML or hOCR, or a folder with such a file
    for each page. A .csv, .xlsx or .jsonld file holds annotations.

    Exit status: 1 if any annotation was refused.
    """
    from referee.annotate.exchange import SUFFIXES

    if file.suffix.lower() in SUFFIXES:
        exchange.take_back(file, corpus, given["id"], given["encoding"], given["who"], target)
    from referee.annotate.importers.writer.accounting import listed
    from referee.annotate.importing import import_source
    from referee.edition import Edition
    from referee.edition.citation_formats import as_text
    from referee.edition.citing import of_source

    made = import_source(file, corpus, **given)
    marked = "".join(f", {name}: {count}" for name, count in made.marked.items() if count)
    click.echo(f"{made.path}: read as {made.form}, language {made.language}")
    click.echo(f"suggested clauses: {made.clauses}{marked}")
    if made.until:
        options.echo_lines([f"the section ends before “{made.until}”"])
    for name, words in made.aside.items():
        options.echo_lines([f"set aside as {name}: {listed(words)}"])
    cited = as_text([of_source(Edition([corpus]), made.source)]).strip()
    options.echo_lines([f"cited as: {cited}"])
    click.echo(f"'referee annotate describe {made.source}' sets its author, date and rights")
    for warning in made.warnings:
        click.echo(f"warning: {warning}", err=True)


COMMANDS = [import_]
