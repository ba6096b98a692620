"""referee audit"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from referee.audit import Audit, audit, review
from referee.audit.shape import FORCES, STATUSES, Mutation
from referee.cli import _options as options
from referee.edition.layers.entries import NEEDS
from referee.edition.testimonies import SUPPORTS
from referee.report.layout import Layout

LENT = {"parent": "rest on a parent's examples", "table": "are rows held only against their cells"}
APART = {
    "example": "clauses labelled as examples",
    "not-modelled": "clauses labelled as not modelled",
    "absent": "rules of its parent that are absent",
    "not-said": "rules of its parent that are not said, and run as borrowed",
}


@click.command("audit")
@click.option("--knockout", is_flag=True, help="Also switch off or perturb each binding in turn.")
@click.option(
    "--mutants",
    type=click.IntRange(1),
    is_flag=False,
    flag_value=sys.maxsize,
    metavar="[N]",
    help="Also change one condition, comparison or figure at a time: N of them, or all.",
)
@options.some_rules
@click.option(
    "--review",
    "reviewed",
    multiple=True,
    metavar="ID",
    help="First record that you have read this ruleset's functions against their clauses.",
)
@options.formats("text", "json")
@options.corpus
def command(
    knockout: bool,
    mutants: int | None,
    rules: tuple[str, ...],
    reviewed: tuple[str, ...],
    format: str,
    corpus: tuple[Path, ...],
) -> None:
    """Hold the text against the code, and the code against the examples.

    Exit status: 0 if there is no problem, 1 if there is, and 2 if the audit cannot be made.
    """
    review(reviewed, corpus=corpus)
    result = audit(*rules, knockout=knockout, mutants=mutants or False, corpus=corpus)
    if format == "json":
        options.echo_json(result)
    else:
        options.echo_lines(_lines(result, knockout, options.layout()))
    sys.exit(bool(result["problems"]))


def _lines(result: Audit, knockout: bool, layout: Layout) -> Iterator[str]:
    rulesets = result["rulesets"]
    counts = {
        row["id"]: [*row["statuses"].values(), row["running"], row["proved"], row["examples"]]
        for row in rulesets
    }
    yield from _table(["clauses", *STATUSES, "running", "proved", "examples"], counts, layout)
    support = {row["id"]: list(row["support"].values()) for row in rulesets}
    yield from _table(["supplied clauses", *SUPPORTS], support, layout)
    forces = {f"the {who}'": list(counts.values()) for who, counts in result["forces"].items()}
    yield from _table(["running clauses", *FORCES], forces, layout)
    yield from _layers(result, layout)
    if knockout and result["only_cite"]:
        yield layout.style("These only cite or warn, so knockout leaves them apart:", "bold")
        yield from (layout.style(f"  {binding}", "dim") for binding in result["only_cite"])
        yield ""
    if result["mutants"]:
        yield from _mutation(result["mutants"], layout)
    yield from map(layout.style, result["problems"])
    yield from (layout.style(caveat, "yellow") for caveat in _caveats(result))
    normative = [c for c in result["clauses"] if c["normative"] and not c["label"]]
    lent = Counter(str(clause["proof"]) for clause in normative if not clause["examples"])
    proved = sum(bool(clause["functions"] and clause["examples"]) for clause in normative)
    count = len(result["problems"])
    ending = f"{count} problem{'s' * (count > 1)}" if count else "no problem"
    summary = f"{proved} of {len(normative)} normative clauses have a function and an example"
    summary += "".join(f", {lent[proof]} more {how}" for proof, how in LENT.items() if lent[proof])
    summary += f"; {ending}."
    yield layout.style(summary, "bold", "red" if count else "green")


def _table(heading: list[str], rows: dict[str, list[int]], layout: Layout) -> Iterator[str]:
    cells = [[name, *map(str, counts)] for name, counts in rows.items()]
    sides = "<" + ">" * len(heading[1:])
    yield from layout.table([heading, *cells], sides, ["dim", *[""] * len(cells)])
    yield ""


def _layers(result: Audit, layout: Layout) -> Iterator[str]:
    names = {"editors": "the editors' {}s (model-made)", "users": "the users' {}s"}
    checked = {
        names[whose].format(kind): [
            row["total"],
            row["checked"],
            row["total"] - row["checked"],
            row["outdated"],
        ]
        for whose, kinds in result["checked"].items()
        for kind, row in kinds.items()
        if row["total"] or row["outdated"]
    }
    heading = ["in the clauses", "all", "checked", "unchecked", "outdated marks"]
    yield from _table(heading, checked, layout) if checked else ()
    signers = {
        f"{row['author']} (folder {row['folder']})".strip(): [
            *row["entries"].values(),
            row["outdated"],
        ]
        for row in result["signers"]
    }
    heading = ["signed by", *(f"{kind}s" for kind in NEEDS), "outdated"]
    yield from _table(heading, signers, layout) if signers else ()


def _mutation(mutation: Mutation, layout: Layout) -> Iterator[str]:
    if excused := [survivor for survivor in mutation["survivors"] if survivor["reason"]]:
        yield layout.style("These mutants survive, since no game can show them:", "bold")
    for survivor in excused:
        yield layout.style(f"  {survivor['place']}: {survivor['change']}")
        yield from layout.wrap(survivor["reason"], 6, "dim")
    total, tried, killed = mutation["total"], mutation["tried"], mutation["killed"]
    which = f"{tried} mutants" if tried == total else f"{tried} mutants drawn from {total}"
    share = f" ({killed / tried:.1%})" if tried else ""
    crashed = f"{mutation['crashed']} of them by making the code fail"
    yield layout.style(f"Of {which}, the examples kill {killed}{share}, {crashed}.", "bold")
    yield ""


def _caveats(result: Audit) -> Iterator[str]:
    for row in result["rulesets"]:
        if row["unread"] or row["idle"]:
            counts = f"{row['unread']} still unread, and {row['idle']} that do not run"
            yield f"{row['id']} leaves out some of its source's clauses: {counts}."
        if apart := [
            f"{what}: {row['answers'][k]}" for k, what in APART.items() if row["answers"][k]
        ]:
            yield f"{row['id']} has {'; '.join(apart)}."
    yield from result["borrowed_figures"]
    yield from result["overruled"]
    if count := len(result["reviewed_in_words_only"]):
        yield f"The reviews of {count} clauses cover their words and not their code: see --review."
