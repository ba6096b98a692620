"""Reversis, in which the aim is to take no tricks, or else all."""
