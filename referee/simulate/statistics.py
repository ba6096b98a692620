"""Shares and means, with 95% confidence intervals."""

from collections.abc import Mapping
from math import sqrt

from referee.engine import Amount
from referee.simulate.shape import Share, Spread

Z = 1.959964
PLACES = 4


def share(count: int, of: int) -> Share:
    """Wilson's interval, which stays honest for a rare event and a small sample."""
    centre = (count + Z**2 / 2) / (of + Z**2)
    margin = Z * sqrt(count * (of - count) / of + Z**2 / 4) / (of + Z**2)
    return {
        "count": count,
        "of": of,
        "share": round(count / of, PLACES),
        "low": round(max(0.0, centre - margin), PLACES),
        "high": round(min(1.0, centre + margin), PLACES),
    }


def spread_of(seat: str, counts: Mapping[Amount, int]) -> Spread:
    """The interval is the normal one, so it wants a few dozen deals."""
    deals = sum(counts.values())
    mean = sum(value * count for value, count in counts.items()) / deals
    squares = sum((value - mean) ** 2 * count for value, count in sorted(counts.items()))
    deviation = sqrt(squares / max(1, deals - 1))
    margin = Z * deviation / sqrt(deals)
    return {
        "seat": seat,
        "mean": round(float(mean), PLACES),
        "low": round(mean - margin, PLACES),
        "high": round(mean + margin, PLACES),
        "deviation": round(deviation, PLACES),
        "values": [[round(float(value), PLACES), counts[value]] for value in sorted(counts)],
    }
