"""Nain jaune, from Burger's quotations."""
