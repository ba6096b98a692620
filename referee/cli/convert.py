"""referee convert"""

import sys
from codecs import iterencode
from pathlib import Path

import click

from referee.api.checking import library_of
from referee.api.converting import WRITTEN, converted
from referee.cli import _options as options
from referee.logs.files import format_of
from referee.writing import write_file


@click.command("convert")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
@click.argument("out", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--to", "--format", type=click.Choice(WRITTEN), help="By default, as OUT is named.")
@options.rules
@options.encoding
@options.corpus
def command(
    file: str,
    out: Path | None,
    to: str | None,
    rules: str | None,
    encoding: str | None,
    corpus: tuple[Path, ...],
) -> None:
    """Write a log in another format, to the new file OUT or to standard output."""
    to = to or format_of(str(out or ""))
    games = options.games(file, encoding)
    lines = (f"{line}\n" for line in converted(games, to, rules, library_of(corpus)))
    if out is None:
        sys.stdout.writelines(lines)
        return
    # Without the mark, a spreadsheet would garble the suit signs.
    write_file(out, iterencode(lines, "utf-8-sig" if to == "csv" else "utf-8"), replace=False)
