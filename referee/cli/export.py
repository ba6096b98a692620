"""referee export"""

from pathlib import Path

import click

from referee.cli import _options
from referee.edition import Edition
from referee.edition.export import to_json, to_tei
from referee.errors import RefereeError
from referee.writing import write_file


@click.command()
@_options.formats("tei", "json")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file, and not to standard output.",
)
@_options.corpus
def command(format: str, out: Path | None, corpus: tuple[Path, ...]) -> None:
    """Write the whole edition as one TEI or JSON document."""
    edition = Edition(corpus)
    document = to_tei(edition) if format == "tei" else to_json(edition)
    if out is None:
        click.echo(document, nl=False)
        return
    kept = (
        folder / name for folder in edition.folders for name in ("corpus", "annotations", "seeds")
    )
    if any(out.resolve().is_relative_to(folder.resolve()) for folder in kept):
        raise RefereeError(f"{out}: write the export outside the edition's own files")
    write_file(out, document.encode())
