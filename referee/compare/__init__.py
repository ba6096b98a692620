"""Ruleset against ruleset, reading against reading, and a log against them all.

What `referee.simulate` and `referee.conform` export can be imported from here too.
"""

from referee.compare.comparing import compare
from referee.compare.identifying import identify, identify_text
from referee.compare.matrices import matrix
from referee.compare.shape import Comparison, Fit, Matrix
from referee.conform import Conformance, conform
from referee.simulate import CruxWeight, Simulation, rank_cruxes, simulate, simulate_logs

__all__ = [
    "Comparison",
    "Conformance",
    "CruxWeight",
    "Fit",
    "Matrix",
    "Simulation",
    "compare",
    "conform",
    "identify",
    "identify_text",
    "matrix",
    "rank_cruxes",
    "simulate",
    "simulate_logs",
]
