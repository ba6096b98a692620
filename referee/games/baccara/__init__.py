"""Baccara."""
