"""Bésigue: nine cards from two or three packs, a talon to draw from, and melds."""
