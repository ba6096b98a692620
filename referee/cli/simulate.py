"""referee simulate"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from referee.cli import _options as options
from referee.report.layout import Layout
from referee.simulate import Simulation, pages, simulate, simulate_logs, wording
from referee.simulate.simulating import DEALS, Progress
from referee.simulate.wording import interval, percent


@click.command("simulate")
@click.argument("name", metavar="ID", shell_complete=options.complete_rules)
@click.option("--deals", type=click.IntRange(1), default=DEALS, show_default=True, metavar="N")
@click.option("--seed", type=int, default=0, show_default=True, metavar="S")
@options.readings
@options.agreed
@click.option("--no-cruxes", is_flag=True, help="Do not play the deals again under other readings.")
@options.jobs
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@options.formats("text", "json", "html", "log")
@options.corpus
def command(name: str, no_cruxes: bool, format: str, **run: Any) -> None:
    """Play legal deals, and report on contracts, payments, cruxes and clauses.

    The format log prints the deals instead, one game to a deal.
    """
    if format == "log":
        with _progress_bar(run["deals"], shown=not sys.stdout.isatty()) as progress:
            sys.stdout.writelines(
                f"{log}\n" for log in simulate_logs(name, progress=progress, **run)
            )
        return
    with _progress_bar(run["deals"]) as progress:
        result = simulate(name, cruxes=not no_cruxes, progress=progress, **run)
    if format == "json":
        options.echo_json(result)
    elif format == "html":
        click.echo(pages.simulation_page(result), nl=False)
    else:
        options.echo_lines(_lines(result, options.layout()))


@contextmanager
def _progress_bar(deals: int, shown: bool = True) -> Iterator[Progress | None]:
    if not (shown and sys.stderr.isatty()):
        yield None
        return
    from rich import console, progress

    # It is drawn by hand, since a process that forks must have no other thread.
    with progress.Progress(
        console=console.Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("Playing", total=deals)
        yield lambda done: bar.update(task, advance=done, refresh=True)


def _lines(run: Simulation, layout: Layout) -> Iterator[str]:
    def table(heading: Sequence[str], rows: list[list[str]], note: str = "") -> Iterator[str]:
        if rows:
            yield ""
            align = "<" + ">" * (len(heading) - 1)
            yield from layout.table([heading, *rows], align, ["bold", *[""] * len(rows)])
            yield from layout.wrap(note, 2, "dim")

    title = f"{run['ruleset']['name']}: {run['deals']} deals from seed {run['seed']}"
    yield layout.style(title, "bold")
    yield from layout.wrap(f"{run['policy']} {wording.INTERVALS}", 0)
    yield from (line for words in wording.prices(run) for line in layout.wrap(words, 0, "yellow"))
    contracts = [
        [c["contract"], *(f(s) for s in (c["played"], c["made"]) for f in (percent, interval))]
        for c in run["contracts"]
    ]
    yield from table(["contract", "played", "interval", "made", "interval"], contracts)
    seats = list(map(wording.seat_row, run["payments"]))
    yield from table(wording.SEATS, seats, f"What each seat wins in a deal, in {run['unit']}.")
    cruxes = [
        [f"{c['crux']}={c['reading']}", percent(changed), interval(changed), f"{c['swing']:.0f}"]
        for c in run["cruxes"]
        for changed in [c["changed"]]
    ]
    yield from table(["reading", "changes the result", "interval", "swing"], cruxes, wording.CRUXES)
    clauses = [
        [wording.clause_name(c), percent(c["decides"]), interval(c["decides"])]
        for c in run["clauses"]
        if c["decides"]["count"]
    ]
    idle = len(run["clauses"]) - len(clauses)
    note = f"{wording.CLAUSES} Another {idle} never did."
    yield from table(["clause", "decides", "interval"], clauses, note)
