"""Mouche."""
