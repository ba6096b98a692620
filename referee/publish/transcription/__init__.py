"""A TEI text as its page shows it, in both the seed's and the corrected reading."""

from referee.publish.transcription.rows import clauses, leaves, summarised
from referee.publish.transcription.spans import unbroken
from referee.publish.transcription.transcriber import TermFinder, transcribe

__all__ = ["TermFinder", "clauses", "leaves", "summarised", "transcribe", "unbroken"]
