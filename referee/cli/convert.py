"""referee convert"""

import sys
from pathlib import Path

import click

from referee.api.converting import WRITTEN, convert
from referee.cli import _options as options
from referee.errors import RefereeError
from referee.logs.files import format_of


@click.command("convert")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
@click.argument("out", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--to", "--format", type=click.Choice(WRITTEN), help="By default, as OUT is named.")
@options.rules
@options.corpus
def command(
    file: str, out: Path | None, to: str | None, rules: str | None, corpus: tuple[Path, ...]
) -> None:
    """Write a log in another format, to the new file OUT or to standard output."""
    to = to or format_of(str(out or ""))
    lines = (f"{line}\n" for line in convert(file, to, rules=rules, corpus=corpus))
    if out is None:
        sys.stdout.writelines(lines)
        return
    try:
        # Without the mark, a spreadsheet would garble the suit signs.
        stream = out.open("x", encoding="utf-8-sig" if to == "csv" else "utf-8")
    except OSError as error:
        raise RefereeError(f"cannot write {out}: {error.strerror}") from None
    try:
        with stream:
            stream.writelines(lines)
    except BaseException:
        out.unlink()
        raise
