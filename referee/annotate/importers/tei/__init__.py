"""Reading someone else's TEI, P5 or P4: one text, or a corpus of them."""

from referee.annotate.importers.tei.reader import read

__all__ = ["read"]
