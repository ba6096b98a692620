"""Bog, as the dictionary and the modern copy give it."""
