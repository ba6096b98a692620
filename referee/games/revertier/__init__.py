"""Revertier, a game of tables."""
