"""Ruleset against ruleset, reading against reading, and another program against the examples."""

from referee.compare.shape import Comparison, Conformance, CruxWeight, Fit, Matrix, Simulation

__all__ = ["Comparison", "Conformance", "CruxWeight", "Fit", "Matrix", "Simulation"]
