"""Rams."""
