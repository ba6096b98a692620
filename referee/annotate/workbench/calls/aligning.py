"""The calls that bind clauses to functions."""

from collections.abc import Callable

from referee.annotate import aligning
from referee.annotate.workbench import view_model

EDITS: dict[str, Callable[..., object]] = {
    "align": aligning.align,
    "outline": aligning.outline,
    "unalign": aligning.unalign,
}
QUERIES: dict[str, Callable[..., object]] = {
    "others": view_model.others,
    "rulesets": view_model.rulesets,
}
