"""Sending annotations out, and bringing them back to their words."""

import sys
from pathlib import Path

import click

from referee.cli import _options as options
from referee.cli.annotate._shared import folder, source, sources_in, who
from referee.writing import write_file


@click.command("export")
@source
@folder
@options.formats("jsonld", "csv")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="A new file.")
@click.pass_context
def export(
    ctx: click.Context, source: str | None, corpus: Path, format: str, out: Path | None
) -> None:
    """Write a source's annotations as W3C Web Annotations or CSV. 'import' takes them back."""
    from referee.annotate.draft import drafting
    from referee.annotate.exporting import to_csv, to_json_ld

    is_default = ctx.get_parameter_source("format") is click.core.ParameterSource.DEFAULT
    is_csv = format == "csv" or (is_default and out and out.suffix.lower() == ".csv")
    with drafting(corpus, sources_in(corpus, source, one=True)[0]) as draft:
        data = (to_csv if is_csv else to_json_ld)(draft).encode()
    if out is None:
        click.echo(data, nl=False)
    else:
        write_file(out, data, replace=False)


@click.command("reanchor")
@source
@folder
@click.option(
    "--from", "older", default="", metavar="SOURCE", help="An earlier import of the text."
)
@click.option("--place", multiple=True, metavar="OLD=NEW", help="Place these by hand. May repeat.")
@who
def reanchor(
    source: str | None, corpus: Path, older: str, place: tuple[str, ...], who: str | None
) -> None:
    """Make annotations follow their words, after the text has changed.

    Exit status: 1 if any could not be placed for certain.
    """
    from referee.annotate import reanchoring
    from referee.annotate.draft import drafting

    by_hand, placings = dict(each.partition("=")[::2] for each in place), []
    for id in sources_in(corpus, source, one=bool(older or place)):
        with drafting(corpus, id, who) as draft:
            placings += reanchoring.reanchor(draft, older, by_hand)
    for old, words, new, candidates in placings:
        perhaps = f"; perhaps {' or '.join(candidates)}" if candidates else ""
        click.echo(f"{old} -> {new}" if new else f"{old}: no certain place for '{words}'{perhaps}")
    unplaced = sum(not placing.new for placing in placings)
    click.echo(f"{len(placings) - unplaced} placed, {unplaced} not.")
    sys.exit(bool(unplaced))


COMMANDS = [export, reanchor]
