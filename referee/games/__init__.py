"""A package for each game: its events, its state and its clause functions."""
