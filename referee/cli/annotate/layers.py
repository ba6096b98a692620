"""The edits that a built-in clause takes too."""

import click

from referee.cli.annotate._shared import edit, evidence
from referee.edition.apparatus import RELATIONS

_text = click.argument("text")

COMMANDS = [
    edit(
        "correct",
        "correcting:correct",
        "Read RIGHT for WRONG, keeping both.",
        *map(click.argument, ("wrong", "right")),
        evidence,
    ),
    edit("translate", "editing:translate", "Translate a clause into English.", _text),
    edit("note", "editing:note", "Write a note on a clause.", _text),
    edit(
        "link",
        "editing:link",
        "Record a parallel: OTHER says the same, or differs, on a TOPIC.",
        click.argument("other"),
        click.argument("relation", type=click.Choice(RELATIONS)),
        click.argument("topic"),
    ),
]
