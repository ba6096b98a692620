"""Sending annotations out, and bringing them back to their words."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from referee.cli import _options as options
from referee.cli.annotate._shared import folder, source, sources_in, who
from referee.errors import RefereeError
from referee.writing import write_file

if TYPE_CHECKING:
    from referee.annotate.reanchoring import Placing

target = click.option(
    "--target",
    multiple=True,
    metavar="ADDRESS",
    help="The address by which Web Annotations know this source. May repeat.",
)


@click.command("export")
@source
@folder
@options.formats("jsonld", "csv", "xlsx")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="A new file.")
@click.option(
    "--language",
    "languages",
    multiple=True,
    metavar="CODE",
    help="Give a sheet a column for translating into this language, such as de. May repeat.",
)
@who
@click.pass_context
def export(
    ctx: click.Context,
    source: str | None,
    corpus: Path,
    format: str,
    out: Path | None,
    languages: tuple[str, ...],
    who: str | None,
) -> None:
    """Write a source's annotations as W3C Web Annotations, CSV or a workbook.

    'import' takes them back. The source may be a built-in one.
    """
    from referee.annotate import exchange
    from referee.annotate.draft import drafting

    is_default = ctx.get_parameter_source("format") is click.core.ParameterSource.DEFAULT
    if is_default and out and out.suffix.lower() in (".csv", ".xlsx"):
        format = out.suffix.lower()[1:]
    if format == "jsonld" and languages:
        raise RefereeError("--language adds a column: give --format xlsx or csv")
    if format == "xlsx" and out is None and sys.stdout.isatty():
        raise RefereeError("a workbook cannot be shown here: give --out FILE.xlsx")
    with drafting(corpus, sources_in(corpus, source, one=True)[0], who) as draft:
        if format == "xlsx":
            data = exchange.to_workbook(draft, languages)
        elif format == "csv":
            data = exchange.to_csv(draft, languages).encode()
        else:
            data = exchange.to_json_ld(draft).encode()
        if draft.adrift:
            ids, advice = ", ".join(sorted(draft.adrift)), "run 'referee annotate reanchor'"
            click.echo(
                f"warning: what is on {ids} has no place, and is left out: {advice}", err=True
            )
    if out is None:
        click.echo(data, nl=False)
    else:
        write_file(out, data, replace=False)


def take_back(
    file: Path,
    corpus: Path,
    source: str | None,
    encoding: str | None,
    who: str | None,
    targets: tuple[str, ...],
) -> NoReturn:
    from referee.annotate.exchange import merge_annotations

    merged = merge_annotations(
        file, corpus, source=source, encoding=encoding, who=who, targets=targets
    )
    if merged.encoding != "utf-8":
        click.echo(f"{file}: read as {merged.encoding}")
    if merged.signer:
        options.echo_lines([f"signed as {merged.signer}; --who gives another name"])
    total = f"{len(merged.done)} taken in, {len(merged.refused)} refused."
    options.echo_lines([*merged.done, *merged.remarks, *merged.refused, total])
    sys.exit(bool(merged.refused))


@click.command("reanchor")
@source
@folder
@click.option(
    "--from", "older", default="", metavar="SOURCE", help="An earlier import of the text."
)
@click.option("--place", multiple=True, metavar="OLD=NEW", help="Place these by hand. May repeat.")
@click.option("--join", is_flag=True, help="Add what is placed by hand to what the clause has.")
@click.option(
    "--give-up", multiple=True, metavar="OLD", help="Seek no place for these. May repeat."
)
@who
def reanchor(
    source: str | None,
    corpus: Path,
    older: str,
    place: tuple[str, ...],
    join: bool,
    give_up: tuple[str, ...],
    who: str | None,
) -> None:
    """Make annotations follow their words, after the text has changed.

    Exit status: 1 if any could not be placed for certain.
    """
    from referee.annotate import reanchoring
    from referee.annotate.draft import drafting
    from referee.annotate.reanchoring import leftovers

    by_hand, placings = dict(each.partition("=")[::2] for each in place), []
    if not all(by_hand.values()):
        raise RefereeError("--place needs OLD=NEW, such as guiton.7=guiton-2.5")
    for id in sources_in(corpus, source, one=bool(older or place or give_up)):
        with drafting(corpus, id, who) as draft:
            for old in give_up:
                leftovers.give_up(draft, old)
            given_up = list(draft.done)
            placings += reanchoring.reanchor(draft, older, by_hand, join=join)
        options.echo_lines(given_up)
    unplaced = sum(not each.new or bool(each.left) for each in placings)
    total = f"{len(placings) - unplaced} placed, {unplaced} not."
    options.echo_lines([*map(_told, placings), total])
    sys.exit(bool(unplaced))


def _told(placing: "Placing") -> str:
    if placing.new:
        differs = f" ({placing.differs})" * bool(placing.differs)
        left = f", but not {' or '.join(placing.left)}" * bool(placing.left)
        return f"{placing.old} -> {placing.new}{differs}{left}"
    perhaps = f"; perhaps {' or '.join(placing.candidates)}" * bool(placing.candidates)
    return (
        f"{placing.old}: no certain place for '{placing.words}'{perhaps}\n"
        f"  {placing.doubt}\n  it has: {', '.join(placing.work)}"
    )


COMMANDS = [export, reanchor]
