"""referee compare"""

from collections.abc import Iterator
from itertools import groupby, zip_longest
from pathlib import Path

import click

from referee.api.checking import library_of
from referee.cli import _options as options
from referee.compare import Comparison, Matrix, compare, matrix, pages, wording
from referee.compare.shape import Difference
from referee.report.layout import Layout, listing
from referee.report.text import quotation

COLOURS = {"differs": "red", "silent": "yellow", "lost": "yellow"}


@click.command("compare")
@click.argument(
    "names", nargs=-1, required=True, metavar="A B...", shell_complete=options.complete_rules
)
@options.readings
@click.option("--seed", type=int, default=0, help="Seed the search for witnesses.")
@options.formats("text", "json", "html", "csv")
@options.corpus
def command(
    names: tuple[str, ...],
    readings: dict[str, str],
    seed: int,
    format: str,
    corpus: tuple[Path, ...],
) -> None:
    """Show how rulesets, or readings of one, differ at the table.

    Name a ruleset by its id, or with readings as boston:partners-count=together. --reading applies
    to B. Three or more names, or the format csv, give a matrix.
    """
    library = library_of(corpus)
    if len(names) == 1 and not readings:
        raise click.UsageError("name a second ruleset, or give --reading")
    if len(names) <= 2 and format != "csv":
        result = compare(names[0], names[-1], readings=readings, seed=seed, corpus=library)
        if format == "json":
            options.echo_json(result)
        elif format == "html":
            click.echo(pages.comparison_page(result, library.edition), nl=False)
        else:
            options.echo_lines(_comparison(result, options.layout()))
        return
    if readings:
        raise click.UsageError("in a matrix, write a reading after its ruleset, as ID:CRUX=CHOICE")
    table = matrix(*names, corpus=library)
    if format == "json":
        options.echo_json(table)
    elif format == "html":
        click.echo(pages.matrix_page(table, library.edition), nl=False)
    elif format == "csv":
        click.echo(pages.matrix_csv(table), nl=False)
    else:
        options.echo_lines(_matrix(table, options.layout()))


def _comparison(result: Comparison, layout: Layout) -> Iterator[str]:
    yield layout.style(f"{result['left']['name']} against {result['right']['name']}", "bold")
    for topic, differences in groupby(result["differences"], lambda each: each["topic"]):
        yield "\n" + layout.style(f"── {topic} ".ljust(layout.width, "─"), "dim")
        for difference in differences:
            yield from _difference(difference, result, layout)
    if result["agreements"]:
        yield "\n" + layout.style("Where both texts attest the same rule", "bold")
    for agreement in result["agreements"]:
        yield from layout.wrap(f"{agreement['subject']}. {agreement['summary']}", 2, hang=2)
        clauses = f"{', '.join(agreement['left'])} = {', '.join(agreement['right'])}"
        yield from layout.wrap(clauses, 4, "dim")
    if borrowed := result["borrowed"]:
        counts = listing([f"{topic} {len(clauses)}" for topic, clauses in borrowed.items()])
        yield "\n" + layout.style("Borrowed", "bold")
        yield from layout.wrap(f"{wording.BORROWED} Clauses by topic: {counts}.", 2)
    yield ""
    yield from layout.wrap(wording.census(result), 0, "bold")


def _difference(entry: Difference, result: Comparison, layout: Layout) -> Iterator[str]:
    relation = layout.style(f"[{wording.RELATIONS[entry['relation']]}]", COLOURS[entry["relation"]])
    yield f"\n{layout.style(entry['subject'], 'bold')} {relation}"
    yield from layout.wrap(entry["summary"], 2)
    yield from layout.wrap(wording.hinges(entry), 2, "yellow")
    yield ""
    yield from _side_by_side(entry, result, layout)
    yield ""
    if entry["witness"] is None:
        yield from layout.wrap(wording.NO_WITNESS, 2, "dim")
        return
    for number, line in enumerate(entry["witness"].splitlines(), 1):
        yield layout.style(f"{number:>5} │ ", "dim") + layout.style(line)
    for side, outcome in zip((result["left"], result["right"]), entry["outcomes"], strict=True):
        yield from layout.wrap(f"{side['name']}: {outcome}", 8, "green", hang=2)


def _side_by_side(entry: Difference, result: Comparison, layout: Layout) -> Iterator[str]:
    """One column where two would say the same, or the terminal is narrow."""
    abreast = layout.width >= 80 and entry["left"] != entry["right"]
    column = layout._replace(width=layout.width // 2 - 1) if abreast else layout
    columns = []
    for side in "left", "right":
        ids, lines = entry[side], [*column.wrap(result[side]["rules"], 2, "bold")]
        for id in ids[: wording.MOST_QUOTED]:
            lines += quotation(result["clauses"][side][id], column, 2)
        if not ids or ids[wording.MOST_QUOTED :]:
            more = f"And {len(ids) - wording.MOST_QUOTED} more." if ids else wording.NO_CLAUSE
            lines += column.wrap(more, 2, "dim")
        columns.append(lines)
    left, right = columns
    if not abreast:
        yield from left if left == right else left + right
        return
    for one, other in zip_longest(left, right, fillvalue=""):
        yield f"{one}{' ' * (column.width - len(click.unstyle(one)))} {other}".rstrip()


def _matrix(table: Matrix, layout: Layout) -> Iterator[str]:
    sides = table["rulesets"]
    rows = [["", *(side["name"] for side in sides)], ["", *(side["date"] for side in sides)]]
    styles = ["bold", "dim"]
    for topic, group in groupby(table["rows"], lambda row: row["topic"]):
        lines = [[f"  {row['subject']}", *map(wording.mark, row["cells"])] for row in group]
        rows += [[topic, *[""] * len(sides)], *lines]
        styles += ["dim", *[""] * len(lines)]
    yield from layout.table(rows, "<" * (len(sides) + 1), styles)
    yield ""
    yield from layout.wrap(wording.KEY, 2, "dim")
    yield ""
    pairs = [[str(value) for value in pair.values()] for pair in table["pairs"]]
    yield from layout.table([wording.PAIRS, *pairs], "<<>>>>", ["dim", *[""] * len(pairs)])
