"""Bog, where the modern copy has rules that the dictionary lacks."""
