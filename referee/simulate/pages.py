"""A simulation as one self-contained page."""

from collections.abc import Iterator

from referee.simulate import wording
from referee.simulate.markup import Content, bar, histograms, page, table, tag
from referee.simulate.shape import Share, Simulation


def simulation_page(run: Simulation) -> str:
    return page(
        f"{run['ruleset']['name']}: {run['deals']} deals from seed {run['seed']}",
        tag("p", run["policy"], " ", wording.INTERVALS),
        (tag("p.note", words) for words in wording.prices(run)),
        _sections(run),
    )


def _sections(run: Simulation) -> Iterator[Content]:
    if contracts := run["contracts"]:
        rows = ([c["contract"], *_shown(c["played"]), *_shown(c["made"])] for c in contracts)
        yield tag("h2", "Contracts")
        yield table(["contract", "played", "of all deals", "made", "of those played"], rows)
    if payments := run["payments"]:
        yield tag("h2", f"Won in a deal, in {run['unit']}")
        yield table(wording.SEATS, map(wording.seat_row, payments))
        yield tag("div.sides", histograms(payments))
    if cruxes := run["cruxes"]:
        rows = (
            [
                f"{crux['crux']}={crux['reading']}",
                tag("small", crux["question"]),
                *_shown(crux["changed"]),
                f"{crux['swing']:.0f}",
            ]
            for crux in cruxes
        )
        yield tag("h2", "Cruxes"), tag("p", wording.CRUXES)
        yield table(["reading", "question", "changes the result", "of all deals", "swing"], rows)
    rows = ([wording.clause_name(each), *_shown(each["decides"])] for each in run["clauses"])
    yield tag("h2", "Clauses"), tag("p", wording.CLAUSES)
    yield table(["clause", "decides", "of all deals"], rows)


def _shown(share: Share | None) -> list[Content]:
    interval = tag("small", wording.interval(share))
    return [tag("span.share", wording.percent(share), " ", interval), bar(share)]
