"""The options that these commands share, and the command that stands for an edit."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from referee.cli import _options as options
from referee.errors import RefereeError

folder = click.option(
    "--corpus",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Your own folder. Python files in DIR will run.",
)
who = click.option(
    "--who", metavar="NAME", help="Your name, for the record. By default your login."
)
source = click.argument("source", required=False)
evidence = click.option("--evidence", default="", help="Your reason.")


def sources_in(corpus: Path, source: str | None, *, one: bool = False) -> list[str]:
    from referee.annotate.store import Store

    sources = [source] if source else Store(corpus).sources()
    if not sources:
        raise RefereeError(f"{corpus} has no source yet: begin with 'referee annotate import'")
    if one and len(sources) > 1:
        raise RefereeError(f"name one of the sources: {', '.join(sources)}")
    return sources


def edit(name: str, function: str, help: str, *parameters: Callable[..., Any]) -> click.Command:
    """A command that applies one of the workbench's functions to a clause."""

    def run(clause: str, corpus: Path, who: str | None, **arguments: object) -> None:
        from referee.annotate.draft import drafting, source_of

        module, _, attribute = function.partition(":")
        with drafting(corpus, source_of(corpus, clause), who, alone=True) as draft:
            getattr(import_module(f"referee.annotate.{module}"), attribute)(
                draft, clause, **arguments
            )
        options.echo_lines(draft.done or ["nothing to change"])

    for parameter in reversed((click.argument("clause"), *parameters, folder, who)):
        run = parameter(run)
    return click.command(name, help=help)(run)
