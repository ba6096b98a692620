"""Bringing annotations back to their words after a text has changed by other means.

`finding` looks for a clause's words, and `differences` says whether a near match is still the same
rule, by the words of `weighty`. `placing` decides what moves, and `carrying` and `corrections`
take it from one source to another. `leftovers` shows what has no place, and gives it up.
"""

from referee.annotate.reanchoring.placing import Placing, place, reanchor

__all__ = ["Placing", "place", "reanchor"]
