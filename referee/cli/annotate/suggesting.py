"""What is suggested, and answering it."""

from pathlib import Path
from textwrap import shorten

import click

from referee.cli import _options as options
from referee.cli.annotate._shared import edit, evidence, folder, source, sources_in
from referee.edition import Edition


@click.command("suggest")
@source
@folder
@options.formats("text", "json")
def suggest(source: str | None, corpus: Path, format: str) -> None:
    """List the clauses, with what is suggested for each. Nothing is changed."""
    from referee.annotate import suggesting
    from referee.annotate.draft import drafting

    for id in sources_in(corpus, source):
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


@click.command("measure")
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


COMMANDS = [
    suggest,
    measure,
    edit(
        "accept",
        "suggesting:accept",
        "Accept a clause, or the suggestion KEY for it.",
        click.argument("key", default=""),
        evidence,
    ),
    edit("reject", "suggesting:reject", "Reject the suggestion KEY.", click.argument("key")),
]
