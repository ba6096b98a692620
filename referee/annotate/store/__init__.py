"""A user's folder on disk, and the record of what was done in it.

Every file is a sequence of named `pieces`: an entry of a `toml_file`, or a clause's kind or words
in a `tei_file`. An edit changes a few pieces, and its step in the `history` holds just those. So
two edits meet only if they change the same piece, and one can be taken back while others stand.
`folder` writes a step whole or not at all.
"""

from referee.annotate.store.folder import Conflict, Store
from referee.annotate.store.patches import digest

__all__ = ["Conflict", "Store", "digest"]
