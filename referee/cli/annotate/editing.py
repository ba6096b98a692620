"""Cutting a text into clauses, and labelling them."""

import click

from referee.cli.annotate._shared import edit
from referee.edition import KINDS

COMMANDS = [
    edit(
        "kind",
        "editing:set_kind",
        "Give a clause its kind, and so accept it.",
        click.argument("kind", type=click.Choice(KINDS), metavar="KIND"),
    ),
    edit("split", "editing:split", "Begin a new clause at the words AT.", click.argument("at")),
    edit("merge", "editing:merge", "Join the next clause to this one."),
    edit("set-aside", "editing:set_aside", "Mark words as no clause at all."),
    edit("rename", "editing:rename", "Give a clause a telling ID.", click.argument("id")),
]
