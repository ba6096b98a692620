"""The edits that a built-in clause takes too."""

from pathlib import Path

import click

from referee.cli import _options as options
from referee.cli.annotate._shared import edit, evidence, folder, who
from referee.edition.apparatus import RELATIONS

_text = click.argument("text")


@click.command("reading")
@click.argument("ruleset")
@click.argument("crux")
@click.argument("name")
@_text
@click.option("--like", default="", metavar="READING", help="Run it as this reading of the crux.")
@click.option("--with", "figures", multiple=True, metavar="NAME=VALUE", help="Another figure.")
@folder
@who
def reading(
    ruleset: str,
    crux: str,
    name: str,
    text: str,
    like: str,
    figures: tuple[str, ...],
    corpus: Path,
    who: str | None,
) -> None:
    """Add a reading of your own to a crux. It runs only when it is asked for."""
    from referee.annotate.draft import drafting, source_of
    from referee.annotate.layers.reading import add_reading, crux_of, library_for
    from referee.annotate.store import Store

    clause = crux_of(library_for(Store(corpus)), ruleset, crux).clauses[0]
    with drafting(corpus, source_of(corpus, clause), who) as draft:
        add_reading(draft, clause, ruleset, crux, name, text, like, list(figures))
    options.echo_lines(draft.done or ["nothing to change"])


COMMANDS = [
    edit(
        "correct",
        "correcting:correct",
        "Read RIGHT for WRONG, keeping both.",
        *map(click.argument, ("wrong", "right")),
        evidence,
    ),
    edit(
        "translate",
        "layers.commenting:translate",
        "Translate a clause.",
        _text,
        click.option("--language", default="en", metavar="CODE", help="Such as de. By default en."),
    ),
    edit(
        "note",
        "layers.commenting:note",
        "Write a note on a clause, or on some of its words.",
        _text,
        click.option("--on", default="", metavar="WORDS", help="The phrase that it is about."),
    ),
    edit(
        "link",
        "layers.commenting:link",
        "Record a parallel: OTHER says the same, or differs, on a TOPIC.",
        click.argument("other"),
        click.argument("relation", type=click.Choice(RELATIONS)),
        click.argument("topic"),
        click.option("--note", "text", default="", help="What there is to say of it."),
    ),
    edit(
        "checked",
        "layers.checking:check",
        "Mark a clause's translation, or a correction in it, as checked by you.",
        click.argument("what", type=click.Choice(("translation", "correction"))),
        click.option("--on", default="", metavar="WORDS", help="The corrected words."),
    ),
    reading,
    edit(
        "withdraw",
        "layers.signing:withdraw",
        "Take back an ENTRY of your own, by the id that 'referee show' gives it.",
        click.argument("entry"),
    ),
]
