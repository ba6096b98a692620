"""What the text and the HTML of a simulation both say."""

from collections.abc import Mapping

from referee.report.layout import marked
from referee.simulate.shape import ClauseCount, Share, Simulation, Spread

SEATS = ("seat", "mean", "interval", "deviation", "least", "most")
INTERVALS = "Intervals are 95% confidence intervals."
CRUXES = (
    "The same cards are played again under each other reading. The swing is the most that any "
    "account gains or loses by it, averaged over the deals that change."
)
CLAUSES = "A clause decides in a deal if it rules out a move, answers a question or sets a payment."


def percent(share: Share | None) -> str:
    return f"{share['share']:.1%}" if share else ""


def interval(share: Share | None) -> str:
    return f"{share['low']:.1%} to {share['high']:.1%}" if share else ""


def prices(simulation: Simulation) -> list[str]:
    said = []
    if agreed := simulation["agreed"]:
        said.append(f"Agreed prices: {_listed(agreed)}.")
    if stand_ins := simulation["stand_ins"]:
        said.append(
            "The source gives no figure for these, so the run used stand-ins, and the payments "
            f"are not the source's: {_listed(stand_ins)}. Give your own with --agreed FILE."
        )
    if unpriced := simulation["unpriced"]:
        said.append(f"Deals that could not be priced, and are not in the payments: {unpriced}.")
    return said


def _listed(prices: Mapping[str, object]) -> str:
    return ", ".join(f"{key} = {value}" for key, value in prices.items())


def seat_row(seat: Spread) -> list[str]:
    (least, _), (most, _) = seat["values"][0], seat["values"][-1]
    mean, limits = f"{seat['mean']:+.2f}", f"{seat['low']:+.2f} to {seat['high']:+.2f}"
    return [seat["seat"], mean, limits, f"{seat['deviation']:.1f}", f"{least:+g}", f"{most:+g}"]


def clause_name(count: ClauseCount) -> str:
    return marked({count["clause"]: count["status"]})
