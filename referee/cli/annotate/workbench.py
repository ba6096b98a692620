"""The workbench, and taking back what was done."""

from contextlib import suppress
from pathlib import Path

import click

from referee.cli.annotate._shared import folder, source, sources_in, who


@click.command("serve")
@folder
@click.option("--port", default=8417, show_default=True, help="0 takes any free port.")
@who
def serve(corpus: Path, port: int, who: str | None) -> None:
    """Open the workbench to a browser on this machine."""
    from referee.annotate.workbench.server import Workbench

    with Workbench(corpus, port, who) as workbench, suppress(KeyboardInterrupt):
        click.echo(f"The workbench is at {workbench.url} (Ctrl-C stops it)")
        workbench.serve_forever()


@click.command("undo")
@source
@folder
@click.option("--redo", is_flag=True, help="Put back what was last undone.")
@who
def undo(source: str | None, corpus: Path, redo: bool, who: str | None) -> None:
    """Take back the last edit to a source."""
    from referee.annotate.draft import drafting

    with drafting(corpus, sources_in(corpus, source, one=True)[0], who) as draft:
        click.echo(draft.store.undo(draft.source, draft.who, redo=redo))


COMMANDS = [serve, undo]
