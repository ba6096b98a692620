"""Whist, and Whist with a dummy: le mort."""
