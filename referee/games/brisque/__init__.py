"""Brisque: five cards, a talon to draw from, and sequences."""
