"""Reading a web page, or a book in HTML."""

from referee.annotate.importers.html.reader import read

__all__ = ["read"]
