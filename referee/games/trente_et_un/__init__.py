"""Trente-et-un."""
