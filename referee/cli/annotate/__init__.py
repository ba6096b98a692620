"""referee annotate"""

import click

from referee.cli.annotate import (
    aligning,
    describing,
    editing,
    exchange,
    importing,
    layers,
    suggesting,
    workbench,
)

_MODULES = (importing, describing, suggesting, editing, layers, aligning, exchange, workbench)


@click.group("annotate", commands=[each for module in _MODULES for each in module.COMMANDS])
def command() -> None:
    """Bring a source of your own into a folder, annotate it, and referee by it."""
