"""Boston, as the dictionary gives it."""
