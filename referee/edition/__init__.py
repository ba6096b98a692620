"""The sources and their annotations, as plain data. Knows no game."""

from referee.edition.clause import KINDS, Clause, Source
from referee.edition.folders import BUILT_IN, Edition, read_toml

__all__ = ["BUILT_IN", "KINDS", "Clause", "Edition", "Source", "read_toml"]
