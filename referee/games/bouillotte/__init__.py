"""Bouillotte, from Burger's quotations."""
