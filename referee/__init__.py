"""A scholarly edition of old French and Russian game rules that can be run.

These names, and those that the manual names in other modules, are the public API.
"""

from referee.api.catalogue import rulesets, show
from referee.api.checking import check, check_text, format_report, moves
from referee.api.converting import convert
from referee.api.library import Library
from referee.errors import RefereeError
from referee.report.shape import Report
from referee.version import PROGRAM as __version__

__all__ = [
    "Library",
    "RefereeError",
    "Report",
    "__version__",
    "check",
    "check_text",
    "convert",
    "format_report",
    "moves",
    "rulesets",
    "show",
]
