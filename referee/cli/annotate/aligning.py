"""Making a ruleset of a source: answering its parent's rules, and binding clauses and tables."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click

from referee.cli import _options as options
from referee.cli.annotate._shared import edit, folder, source, sources_in, who
from referee.edition.alignment import LABELS

_parent = click.option(
    "--parent", default="", metavar="ID", help="The ruleset that yours starts from."
)
_source = click.option("--source", metavar="ID", help="Needed if the folder has several.")
_rules = click.option("--rules", default="", metavar="ID", help="By default the source's id.")
_ruleset = (
    _parent,
    click.option("--replaces", multiple=True, metavar="CLAUSE", help="A clause of the parent."),
    _rules,
)


def _pairs(
    context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> dict[str, str]:
    for each in (each for each in given if "=" not in each):
        raise click.BadParameter(f"write '{each}' as {str(option.metavar).strip('[].')}")
    return {name.strip(): value.strip() for name, _, value in (e.partition("=") for e in given)}


_pairs_option = partial(click.option, multiple=True, callback=_pairs)


@click.command("answer")
@click.argument("rule")
@click.argument("says", metavar="ANSWER")
@click.argument("clauses", metavar="[CLAUSE]...", nargs=-1)
@click.option("--with", "values", default="", help="The other figures, such as 'fiches = 3'.")
@_pairs_option(
    "--reading", "readings", metavar="CRUX=CHOICE", help="A reading that the clause chooses."
)
@_source
@_parent
@_rules
@folder
@who
def answer(
    values: str, source: str | None, corpus: Path, who: str | None, **arguments: Any
) -> None:
    """Say what your text makes of a RULE of its parent.

    \b
    same CLAUSE      the clause says the same, and is cited for it
    figures CLAUSE   the same, --with other figures
    absent           the game has no such rule: it is taken out of play
    not-said         the text is silent: the rule runs on, as borrowed
    open             takes the answer back
    """
    from referee.annotate import aligning
    from referee.annotate.draft import drafting, source_of

    if arguments["clauses"]:
        source = source_of(corpus, arguments["clauses"][0])
    with drafting(corpus, sources_in(corpus, source, one=True)[0], who) as draft:
        aligning.answer(draft, figures=aligning.read_values(values), **arguments)
    options.echo_lines(draft.done)


@click.command("not-said")
@click.argument("group", default="")
@_source
@_parent
@_rules
@folder
@who
def not_said(source: str | None, corpus: Path, who: str | None, **arguments: str) -> None:
    """Answer "not said" to every open rule of the parent, or of one GROUP."""
    from referee.annotate.aligning import leave_unsaid
    from referee.annotate.draft import drafting

    with drafting(corpus, sources_in(corpus, source, one=True)[0], who) as draft:
        leave_unsaid(draft, **arguments)
    options.echo_lines(draft.done or ["nothing to change"])


@click.command("progress")
@source
@_parent
@_rules
@folder
def progress(source: str | None, parent: str, rules: str, corpus: Path) -> None:
    """List the parent's rules with their answers, and the clauses that are left."""
    from referee.annotate.aligning.survey import survey
    from referee.annotate.draft import drafting

    with drafting(corpus, sources_in(corpus, source, one=True)[0]) as draft:
        options.echo_lines(_progress(survey(draft, parent, rules)))


def _progress(survey: dict[str, Any]) -> Iterator[str]:
    counts = Counter[str]()
    for group in survey["groups"]:
        yield group["name"]
        for rule in group["rules"]:
            said = rule["answer"] or {"says": "open", "clauses": ()}
            counts[said["says"]] += 1
            yield f"  {said['says']:<9} {rule['id']}  {', '.join(said['clauses'])}".rstrip()
    yield f"{survey['parent']}'s rules: {', '.join(f'{n} {says}' for says, n in counts.items())}"
    yield f"clauses that neither run nor have a label: {', '.join(survey['left']) or 'none'}"


@click.command("tariff")
@click.argument("clause", metavar="ROW")
@_pairs_option("--column", "columns", metavar="N=KEYS", help="Such as '2=clubs, spades', or 2=any.")
@_pairs_option("--row", "rows", metavar="ROW=PRICE", help="Such as 'club.7=simple overtrick'.")
@click.option("--show", is_flag=True, help="Only show what stands, or what would be guessed.")
@click.option("--remove", is_flag=True, help="Take the tariff out of the ruleset.")
@_parent
@_rules
@folder
@who
def tariff(
    clause: str, show: bool, remove: bool, corpus: Path, who: str | None, **arguments: Any
) -> None:
    """Make your ruleset pay by the table that has this ROW.

    What you do not say is guessed, and listed. Nothing after the = leaves a row or a column out.
    """
    from referee.annotate.aligning.tariffs import bind_table, table_form, unbind_table
    from referee.annotate.draft import drafting, source_of

    if show and (remove or arguments["columns"] or arguments["rows"]):
        raise click.UsageError("--show goes with no --column, --row or --remove")
    with drafting(corpus, source_of(corpus, clause), who) as draft:
        if remove:
            unbind_table(draft, clause, arguments["rules"])
        elif not show:
            bind_table(draft, clause, **arguments)
        form = table_form(draft, clause, arguments["parent"], arguments["rules"])
    lines = [[f"column {c['at']}", c["head"], c["means"] or "(left out)"] for c in form["columns"]]
    lines += [[row["id"], row["title"], row["means"] or "(left out)"] for row in form["rows"]]
    shown = () if remove else options.layout().table(lines, "<<<", [""] * len(lines))
    options.echo_lines([*shown, *draft.done])


COMMANDS = [
    answer,
    not_said,
    progress,
    tariff,
    edit(
        "price",
        "aligning:set_prices",
        "Say all the prices that a sentence gives, such as 'simple / belle = 4'.",
        click.argument("prices", nargs=-1, metavar="[PRICE=N]...", callback=_pairs),
        _parent,
        _rules,
    ),
    edit(
        "label",
        "aligning:label",
        "Mark a clause that will not run as an example, or as not modelled.",
        click.argument("label", type=click.Choice(LABELS), metavar="LABEL"),
        _parent,
        _rules,
    ),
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
