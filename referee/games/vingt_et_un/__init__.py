"""Vingt-et-un."""
