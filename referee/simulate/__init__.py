"""Deals played by the computer, and what they show of a ruleset and its cruxes."""

from referee.simulate.shape import CruxWeight, Simulation
from referee.simulate.simulating import rank_cruxes, simulate, simulate_logs

__all__ = ["CruxWeight", "Simulation", "rank_cruxes", "simulate", "simulate_logs"]
