"""What the text and the HTML of a result both say."""

from collections import Counter
from collections.abc import Mapping

from referee.compare.shape import (
    Cell,
    ClauseCount,
    Comparison,
    Difference,
    Share,
    Simulation,
    Spread,
)
from referee.report.layout import listing, marked

RELATIONS = {"differs": "differs", "silent": "a text is silent", "lost": "lost"}
NO_WITNESS = "The search found no log that differs because of this alone."
NO_CLAUSE = "No such clause."
BORROWED = "Both run these rules, but at most one text gives them, so they are no agreement."
KEY = (
    "In a row, one letter is one rule. A small letter is a rule borrowed or supplied, which the "
    "text does not give; a dash is silence. A date is the earliest that the source allows."
)
PAIRS = ("left", "right", "differs", "silent", "lost", "both attest")
SEATS = ("seat", "mean", "interval", "deviation", "least", "most")
INTERVALS = "Intervals are 95% confidence intervals."
CRUXES = (
    "The same cards are played again under each other reading. The swing is the most that any "
    "account gains or loses by it, averaged over the deals that change."
)
CLAUSES = "A clause decides in a deal if it rules out a move, answers a question or sets a payment."


def census(comparison: Comparison) -> str:
    differences = comparison["differences"]
    if not differences:
        return "No difference."
    counts = Counter[str](difference["relation"] for difference in differences)
    kinds = ", ".join(f"{words}: {counts[key]}" for key, words in RELATIONS.items() if counts[key])
    shown = sum(bool(difference["witness"]) for difference in differences)
    return (
        f"{len(differences)} difference{'s' * (len(differences) > 1)} ({kinds}). "
        f"With a witness: {shown}. Rules that both texts attest: {len(comparison['agreements'])}."
    )


def hinges(difference: Difference) -> str:
    cruxes = dict.fromkeys(f"{each['crux']} ({each['rules']})" for each in difference["cruxes"])
    return f"Hangs on the crux{'es' * (len(cruxes) > 1)} {listing([*cruxes])}." if cruxes else ""


def mark(cell: Cell) -> str:
    return f"{cell['letter']} lost" if cell["status"] == "lost" else cell["letter"] or "–"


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
