"""Crediting a source to its author and its editor."""

from pathlib import Path

import click

from referee.cli import _options as options
from referee.cli.annotate import _shared as shared


@click.command()
@shared.source
@click.option("--title", help="The work's title.")
@click.option("--short-title", help="A word or two, by which its clauses are cited.")
@click.option(
    "--author",
    "authors",
    multiple=True,
    metavar="NAME",
    help="Such as 'Foster, R. F.', which marks the surname. Give it again for each author.",
)
@click.option("--date", help="Of the text: 1914, 'about 1850', '1850?' or '1850-1860'.")
@click.option("--place", help="Where the book was published.")
@click.option("--publisher", metavar="NAME", help="The book's publisher.")
@click.option("--url", help="Where the text or its scan was found.")
@click.option(
    "--editor", "editors", multiple=True, metavar="NAME", help="Who edits it here. As --author."
)
@click.option("--edition", help="The version of your edition, such as 1.0.")
@click.option("--rights", help="In words. 'Public domain' and 'CC0' also make it free.")
@click.option(
    "--status",
    type=click.Choice(["free", "restricted", "unknown"]),
    help="A site built with --public-domain-only shows only a text that is free.",
)
@shared.folder
@shared.who
def describe(
    source: str | None, corpus: Path, who: str | None, **given: str | tuple[str, ...] | None
) -> None:
    """Say whose text a source is, and who edits it.

    With no option, print what its header says. An empty value, as in --date "", takes one out.
    """
    from referee.annotate import describing
    from referee.annotate.draft import drafting
    from referee.edition import Edition
    from referee.edition.citation_formats import as_text
    from referee.edition.citing import of_source

    (source,) = shared.sources_in(corpus, source, one=True)
    fields = {field: value for field, value in given.items() if value is not None and value != ()}
    with drafting(corpus, source, who) as draft:
        describing.describe(draft, fields)
        said = describing.description(draft.document)
    lines = list(draft.done or ["nothing to change"]) if fields else []
    for field, value in said.items():
        words = "; ".join(value) if isinstance(value, list) else value
        lines.append(f"{field.replace('_', ' '):<12} {words or '-'}")
    cited = as_text([of_source(Edition([corpus] if corpus.is_dir() else []), source)])
    options.echo_lines([*lines, f"{'cited as':<12} {cited}"])


COMMANDS: list[click.Command] = [describe]
