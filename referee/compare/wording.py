"""What the text and the HTML of a comparison both say."""

from collections import Counter

from referee.compare.shape import Cell, Comparison, Difference
from referee.report.layout import listing

MOST_QUOTED = 2
RELATIONS = {"differs": "differs", "silent": "a text is silent", "lost": "lost"}
NO_WITNESS = "The search found no log that differs because of this alone."
NO_CLAUSE = "No such clause."
BORROWED = "Both run these rules, but at most one text gives them, so they are no agreement."
KEY = (
    "In a row, one letter is one rule. A small letter is a rule borrowed or supplied, which the "
    "text does not give; a dash is silence. A date is the earliest that the source allows."
)
PAIRS = ("left", "right", "differs", "silent", "lost", "both attest")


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
