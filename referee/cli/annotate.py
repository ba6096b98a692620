"""referee annotate"""

import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from textwrap import shorten
from typing import Any

import click

from referee.cli import _options as options
from referee.edition import KINDS, Edition
from referee.edition.apparatus import RELATIONS
from referee.errors import RefereeError
from referee.writing import write_file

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


@click.group("annotate")
def command() -> None:
    """Bring a source of your own into a folder, annotate it, and referee by it."""


def _sources(corpus: Path, source: str | None, *, one: bool = False) -> list[str]:
    from referee.annotate.store import Store

    sources = [source] if source else Store(corpus).sources()
    if not sources:
        raise RefereeError(f"{corpus} has no source yet: begin with 'referee annotate import'")
    if one and len(sources) > 1:
        raise RefereeError(f"name one of the sources: {', '.join(sources)}")
    return sources


@command.command("import")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@folder
@click.option("--id", help="The source's id. By default the file's name.")
@click.option("--title", help="The source's title, as citations will give it.")
@click.option("--language", metavar="CODE", help="Such as fr or ru. By default it is detected.")
@click.option("--encoding", metavar="NAME", help="Such as cp1251. By default it is detected.")
@who
def import_(file: Path, corpus: Path, **given: Any) -> None:
    """Make a source of plain text, ALTO or TEI; or take back a .csv or .jsonld export.

    Exit status: 1 if any annotation was refused.
    """
    from referee.annotate.importers.annotations import SUFFIXES, merge_annotations

    if file.suffix.lower() in SUFFIXES:
        _sources(corpus, given["id"])
        done, refused, encoding = merge_annotations(
            file, corpus, source=given["id"], encoding=given["encoding"], who=given["who"]
        )
        if encoding != "utf-8":
            click.echo(f"{file}: read as {encoding}")
        options.echo_lines([*done, *refused, f"{len(done)} taken in, {len(refused)} refused."])
        sys.exit(bool(refused))
    from referee.annotate.importing import import_source

    made = import_source(file, corpus, **given)
    marked = "".join(f", {name}: {count}" for name, count in made.marked.items() if count)
    click.echo(f"{made.path}: read as {made.form}, language {made.language}")
    click.echo(f"suggested clauses: {made.clauses}{marked}")
    for warning in made.warnings:
        click.echo(f"warning: {warning}", err=True)


@command.command("suggest")
@source
@folder
@options.formats("text", "json")
def suggest(source: str | None, corpus: Path, format: str) -> None:
    """List the clauses, with what is suggested for each. Nothing is changed."""
    from referee.annotate import suggesting
    from referee.annotate.draft import drafting

    for id in _sources(corpus, source):
        with drafting(corpus, id) as draft:
            found, clauses = suggesting.suggest(draft), draft.edition.source(id).clauses
        for clause, suggestions in zip(clauses.values(), found.values(), strict=True):
            if format == "json":
                listed = [{"key": each.key, **each._asdict()} for each in suggestions]
                head = {"id": clause.id, "text": clause.text, "suggested": clause.suggested}
                options.echo_json(head | {"suggestions": listed})
                continue
            status = "suggested" if clause.suggested else clause.kind
            rows = (f"    {s.key:<21} {shorten(s.words, 60, placeholder='…')}" for s in suggestions)
            options.echo_lines([f"{clause.id} ({status}) {clause.text}", *rows])


@command.command("serve")
@folder
@click.option("--port", default=8417, show_default=True, help="0 takes any free port.")
@who
def serve(corpus: Path, port: int, who: str | None) -> None:
    """Open the workbench to a browser on this machine."""
    from referee.annotate.workbench.server import Workbench

    with Workbench(corpus, port, who) as workbench, suppress(KeyboardInterrupt):
        click.echo(f"The workbench is at {workbench.url} (Ctrl-C stops it)")
        workbench.serve_forever()


@command.command("export")
@source
@folder
@options.formats("jsonld", "csv")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="A new file.")
@click.pass_context
def export(
    ctx: click.Context, source: str | None, corpus: Path, format: str, out: Path | None
) -> None:
    """Write a source's annotations as W3C Web Annotations or CSV. 'import' takes them back."""
    from referee.annotate.draft import drafting
    from referee.annotate.exporting import to_csv, to_json_ld

    is_default = ctx.get_parameter_source("format") is click.core.ParameterSource.DEFAULT
    is_csv = format == "csv" or (is_default and out and out.suffix.lower() == ".csv")
    with drafting(corpus, _sources(corpus, source, one=True)[0]) as draft:
        data = (to_csv if is_csv else to_json_ld)(draft).encode()
    if out is None:
        click.echo(data, nl=False)
    else:
        write_file(out, data, replace=False)


@command.command("reanchor")
@source
@folder
@click.option(
    "--from", "older", default="", metavar="SOURCE", help="An earlier import of the text."
)
@click.option("--place", multiple=True, metavar="OLD=NEW", help="Place these by hand. May repeat.")
@who
def reanchor(
    source: str | None, corpus: Path, older: str, place: tuple[str, ...], who: str | None
) -> None:
    """Make annotations follow their words, after the text has changed.

    Exit status: 1 if any could not be placed for certain.
    """
    from referee.annotate import reanchoring
    from referee.annotate.draft import drafting

    by_hand, placings = dict(each.partition("=")[::2] for each in place), []
    for id in _sources(corpus, source, one=bool(older or place)):
        with drafting(corpus, id, who) as draft:
            placings += reanchoring.reanchor(draft, older, by_hand)
    for old, words, new, candidates in placings:
        perhaps = f"; perhaps {' or '.join(candidates)}" if candidates else ""
        click.echo(f"{old} -> {new}" if new else f"{old}: no certain place for '{words}'{perhaps}")
    unplaced = sum(not placing.new for placing in placings)
    click.echo(f"{len(placings) - unplaced} placed, {unplaced} not.")
    sys.exit(bool(unplaced))


@command.command("undo")
@source
@folder
@click.option("--redo", is_flag=True, help="Put back what was last undone.")
@who
def undo(source: str | None, corpus: Path, redo: bool, who: str | None) -> None:
    """Take back the last edit to a source."""
    from referee.annotate.draft import drafting

    with drafting(corpus, _sources(corpus, source, one=True)[0], who) as draft:
        click.echo(draft.store.undo(draft.source, draft.who, redo=redo))


@command.command("measure")
@click.argument("source")
@options.corpus
def measure(source: str, corpus: tuple[Path, ...]) -> None:
    """Score the suggestions against a source's accepted labels."""
    from referee.annotate.suggest import measuring

    def share(right: int, total: int) -> str:
        return f"{right / total:.0%} ({right} of {total})" if total else "-"

    rows = [
        [task, share(right, suggested), share(right, labelled)]
        for task, right, suggested, labelled in measuring.measure(Edition(corpus), source)
    ]
    rows = [["suggestion", "precision", "recall"], *rows]
    options.echo_lines(options.layout().table(rows, "<<<", [""] * len(rows)))


def _edit(name: str, function: str, help: str, *parameters: Callable[..., Any]) -> None:
    """A command that applies one of the workbench's functions to a clause."""

    def run(clause: str, corpus: Path, who: str | None, **arguments: object) -> None:
        from referee.annotate.draft import drafting, source_of

        module, _, attribute = function.partition(":")
        with drafting(corpus, source_of(corpus, clause), who) as draft:
            getattr(import_module(f"referee.annotate.{module}"), attribute)(
                draft, clause, **arguments
            )
        options.echo_lines(draft.done or ["nothing to change"])

    for parameter in reversed((click.argument("clause"), *parameters, folder, who)):
        run = parameter(run)
    command.command(name, help=help)(run)


_text, _evidence = (
    click.argument("text"),
    click.option("--evidence", default="", help="Your reason."),
)
_rules = click.option("--rules", default="", metavar="ID", help="By default the source's id.")
_ruleset = (
    click.option("--parent", default="", metavar="ID", help="The ruleset that yours starts from."),
    click.option("--replaces", multiple=True, metavar="CLAUSE", help="A clause of the parent."),
    _rules,
)
_edit(
    "accept",
    "suggesting:accept",
    "Accept a clause, or the suggestion KEY for it.",
    click.argument("key", default=""),
    _evidence,
)
_edit("reject", "suggesting:reject", "Reject the suggestion KEY.", click.argument("key"))
_edit(
    "kind",
    "editing:set_kind",
    "Give a clause its kind, and so accept it.",
    click.argument("kind", type=click.Choice(KINDS), metavar="KIND"),
)
_edit("split", "editing:split", "Begin a new clause at the words AT.", click.argument("at"))
_edit("merge", "editing:merge", "Join the next clause to this one.")
_edit("set-aside", "editing:set_aside", "Mark words as no clause at all.")
_edit("rename", "editing:rename", "Give a clause a telling ID.", click.argument("id"))
_edit(
    "correct",
    "correcting:correct",
    "Read RIGHT for WRONG, keeping both.",
    *map(click.argument, ("wrong", "right")),
    _evidence,
)
_edit("translate", "editing:translate", "Translate a clause into English.", _text)
_edit("note", "editing:note", "Write a note on a clause.", _text)
_edit(
    "link",
    "editing:link",
    "Record a parallel: OTHER says the same, or differs, on a TOPIC.",
    click.argument("other"),
    click.argument("relation", type=click.Choice(RELATIONS)),
    click.argument("topic"),
)
_edit(
    "align",
    "aligning:align",
    "Bind a clause TO a function (module:name), or to the functions of another clause.",
    click.argument("to"),
    click.option("--with", "values", default="", help="Arguments, such as 'fiches = 3'."),
    *_ruleset,
)
_edit("unalign", "aligning:unalign", "Take a clause out of the ruleset.", _rules)
_edit(
    "outline",
    "aligning:outline",
    "Write a function and an example to fill in. It makes payments, unless it --judges.",
    click.option("--judges", "event", default="", metavar="VERB", help="An event, such as plays."),
    *_ruleset,
)
