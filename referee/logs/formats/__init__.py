"""The other formats of a log. Each `read` turns its lines into those of a text log."""
