"""Making a ruleset of a source: its parent's rules answered, its tables bound, its examples."""

from referee.annotate.aligning.answers import answer, label, leave_unsaid
from referee.annotate.aligning.examples import write_example
from referee.annotate.aligning.functions import align, outline, read_values, unalign
from referee.annotate.aligning.prices import set_prices
from referee.annotate.aligning.tariffs import bind_table, unbind_table

__all__ = [
    "align",
    "answer",
    "bind_table",
    "label",
    "leave_unsaid",
    "outline",
    "read_values",
    "set_prices",
    "unalign",
    "unbind_table",
    "write_example",
]
