"""The edits that a built-in clause takes too, each signed by whoever makes it."""
