"""Ruleset against ruleset, reading against reading, and another program against the examples."""

from referee.compare.collating import matrix
from referee.compare.comparing import compare
from referee.compare.conforming import conform
from referee.compare.identifying import identify, identify_text
from referee.compare.shape import Comparison, Conformance, CruxWeight, Fit, Matrix, Simulation
from referee.compare.simulating import rank_cruxes, simulate, simulate_logs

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
