"""referee show"""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from referee.api.catalogue import ClauseEntry, show
from referee.cli import _options as options
from referee.cli.rules import crux_lines
from referee.edition.layers.standing import Signed
from referee.edition.testimonies import CAVEAT
from referee.report.layout import Layout, unbroken
from referee.report.text import quotation

LABELS = {
    "example": " · labelled as an example of the book's: it does not run",
    "not-modelled": " · labelled as not modelled: a rule that does not run",
}
ADRIFT = (
    "These words have changed since they were translated or annotated: "
    "run 'referee annotate reanchor'."
)


@click.command("show")
@click.argument("clause", shell_complete=options.complete_clauses)
@options.formats("text", "json")
@options.corpus
def command(clause: str, format: str, corpus: tuple[Path, ...]) -> None:
    """Show a clause with its function and examples."""
    entry = show(clause, corpus=corpus)
    if format == "json":
        options.echo_json(entry)
    else:
        options.echo_lines(_lines(entry, options.layout()))


def _lines(entry: ClauseEntry, layout: Layout) -> Iterator[str]:
    about = f" · {entry['kind']}" + LABELS.get(entry["label"] or "", "")
    yield layout.style(entry["id"], "bold") + layout.style(about, "dim")
    yield from quotation(entry, layout, 2)
    if entry["testimonies"]:
        yield from layout.wrap(CAVEAT, 6, "dim")
    if entry["adrift"]:
        yield from layout.wrap(ADRIFT, 4, "yellow")
    for label, words in ("Basis", entry["basis"]), ("Note", entry["note"]):
        if words:
            yield ""
            yield from layout.wrap(f"{label}: {words}", 2)
    if entry["layers"]:
        yield "\n" + layout.style("Signed by others", "bold")
    for signed in map(Signed.from_json, entry["layers"]):
        yield from _signed(signed, entry["id"], layout)
    if entry["parallels"]:
        yield "\n" + layout.style("Parallels", "bold")
    for parallel in entry["parallels"]:
        others = ", ".join(id for id in parallel["clauses"] if id != entry["id"])
        said = f"{parallel['topic']} ({parallel['relation']}): {others}"
        yield from layout.wrap(said.removesuffix(": "), 2, hang=2)
        if parallel["folder"]:
            yield from layout.wrap(f"— folder {parallel['folder']}", 4, "dim")
    shown: set[str] = set()
    for bound in entry["functions"]:
        values = (
            f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in bound["parameters"].items()
        )
        yield (
            "\n"
            + layout.style(bound["function"], "bold")
            + layout.style(f"  {', '.join(values)}".rstrip())
        )
        yield from layout.wrap(f"in {', '.join(bound['rulesets'])}", 2, "dim")
        pieces = [bound["code"], *(helper["code"] for helper in bound["helpers"])]
        code = "\n".join(piece for piece in pieces if piece not in shown)
        yield from (layout.style(f"    {line}".rstrip()) for line in code.splitlines())
        shown.update(pieces)
    if entry["examples"]:
        yield "\n" + layout.style("Examples", "bold")
        yield from (layout.style(f"  {id}") for id in entry["examples"])
    if entry["cruxes"]:
        yield "\n" + layout.style("Cruxes", "bold")
    for crux in entry["cruxes"]:
        yield from crux_lines(crux, layout)


def _signed(signed: Signed, clause: str, layout: Layout) -> Iterator[str]:
    entry = signed.entry
    other = entry.clause if clause == entry.other else entry.other
    title = " ".join(filter(None, (signed.title, other, entry.phrase and f"« {entry.phrase} »")))
    yield from layout.wrap(unbroken(title), 2, "cyan", hang=2)
    for words in signed.says, *signed.remarks:
        yield from layout.wrap(words, 4)
    yield from layout.wrap(signed.warning, 4, "yellow")
    about = f"— {signed.signature}" + f" · entry {entry.id}" * bool(entry.id)
    yield from layout.wrap(about, 4, "dim", hang=2)
