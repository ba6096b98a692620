"""The other formats of a log. Each `read` turns a file's lines into fields."""
