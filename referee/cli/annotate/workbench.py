"""The workbench, and taking back what was done."""

from contextlib import suppress
from pathlib import Path

import click

from referee.cli.annotate._shared import folder, source, sources_in, who
from referee.errors import RefereeError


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
@click.option("--skip", is_flag=True, help="Leave that edit as it is, to reach the one before.")
@who
def undo(source: str | None, corpus: Path, redo: bool, skip: bool, who: str | None) -> None:
    """Take back your last edit to a source."""
    from referee.annotate import undoing
    from referee.annotate.draft import Draft
    from referee.annotate.store import Conflict, Store

    store = Store(corpus)
    # A folder of layers has no source of its own, but a history of those that it annotates.
    edited = sorted({*store.sources(), *(path.parent.name for path in corpus.glob("history/*/*"))})
    source = source or (edited[0] if len(edited) == 1 else None)
    if source is None and edited:
        raise RefereeError(f"name one of the sources: {', '.join(edited)}")
    draft = Draft.open(store, sources_in(corpus, source)[0], who)
    try:
        click.echo(undoing.undo(draft, redo=redo, skip=skip, unnamed=not who))
    except Conflict as conflict:
        raise RefereeError(f"{conflict}. --skip leaves it, to reach the edit before") from None


@click.command("finish")
@folder
def finish(corpus: Path) -> None:
    """Finish a save that was cut short."""
    from referee.annotate.store import Store

    step = Store(corpus).finished
    click.echo(f"finished {step.who}'s save: {step.brief}" if step else "no save is unfinished")


COMMANDS = [serve, undo, finish]
