"""Bringing in a text, or annotations that were made elsewhere."""

import sys
from pathlib import Path
from typing import Any

import click

from referee.cli import _options as options
from referee.cli.annotate._shared import folder, sources_in, who


@click.command("import")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@folder
@click.option("--id", help="The source's id. By default the file's name.")
@click.option("--title", help="The source's title, as citations will give it.")
@click.option("--language", metavar="CODE", help="Such as fr or ru. By default it is detected.")
@click.option("--encoding", metavar="NAME", help="Such as cp1251. By default it is detected.")
@who
def import_(file: Path, corpus: Path, **given: Any) -> None:
    """Make a source of plain text, ALTO or TEI; or take back a .csv or .jsonld export.

    Exit status: 1 if any annotation was refused.
    """
    from referee.annotate.importers.annotations import SUFFIXES, merge_annotations

    if file.suffix.lower() in SUFFIXES:
        sources_in(corpus, given["id"])
        done, refused, encoding = merge_annotations(
            file, corpus, source=given["id"], encoding=given["encoding"], who=given["who"]
        )
        if encoding != "utf-8":
            click.echo(f"{file}: read as {encoding}")
        options.echo_lines([*done, *refused, f"{len(done)} taken in, {len(refused)} refused."])
        sys.exit(bool(refused))
    from referee.annotate.importing import import_source

    made = import_source(file, corpus, **given)
    marked = "".join(f", {name}: {count}" for name, count in made.marked.items() if count)
    click.echo(f"{made.path}: read as {made.form}, language {made.language}")
    click.echo(f"suggested clauses: {made.clauses}{marked}")
    for warning in made.warnings:
        click.echo(f"warning: {warning}", err=True)


COMMANDS = [import_]
