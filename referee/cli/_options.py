"""Options that several commands share."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

corpus = click.option(
    "--corpus",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Add your own sources, annotations and rulesets. Python files in DIR will run.",
)


def formats(*choices: str) -> Callable[[F], F]:
    return click.option(
        "--format", type=click.Choice(choices), default=choices[0], show_default=True
    )


def echo_json(data: object) -> None:
    click.echo(json.dumps(data, ensure_ascii=False))
