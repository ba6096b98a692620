"""Binding clauses to functions."""

import click

from referee.cli.annotate._shared import edit

_rules = click.option("--rules", default="", metavar="ID", help="By default the source's id.")
_ruleset = (
    click.option("--parent", default="", metavar="ID", help="The ruleset that yours starts from."),
    click.option("--replaces", multiple=True, metavar="CLAUSE", help="A clause of the parent."),
    _rules,
)

COMMANDS = [
    edit(
        "align",
        "aligning:align",
        "Bind a clause TO a function (module:name), or to the functions of another clause.",
        click.argument("to"),
        click.option("--with", "values", default="", help="Arguments, such as 'fiches = 3'."),
        *_ruleset,
    ),
    edit("unalign", "aligning:unalign", "Take a clause out of the ruleset.", _rules),
    edit(
        "outline",
        "aligning:outline",
        "Write a function and an example to fill in. It makes payments, unless it --judges.",
        click.option(
            "--judges", "event", default="", metavar="VERB", help="An event, such as plays."
        ),
        *_ruleset,
    ),
]
