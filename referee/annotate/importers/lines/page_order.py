"""Printed page numbers count up. One that does not is not cited."""

from collections.abc import Iterator
from itertools import pairwise

from referee.annotate.importers.model import Page

# The most by which the numbers on either side of a page differ, if they are to vouch for it.
NEAR = 6


def without_strays(pages: list[Page]) -> Iterator[str]:
    """Take the number off a page whose neighbours agree against it, and tell of that."""
    numbered = [(page, int(page.number)) for page in pages if page.number.isdecimal()]
    threes = zip(numbered, numbered[1:], numbered[2:], strict=False)
    for (above, before), (page, number), (_, after) in threes:
        if above.number and 1 < after - before <= NEAR and not before < number < after:
            page.number = ""
            yield f"the page number {number} stands between {before} and {after}, and is not cited"


def widen(pages: list[Page]) -> None:
    """Where only their numbers show the pages, one that has lost its number is part of the last."""
    numbered = [(page, int(page.number)) for page in pages if page.number.isdecimal()]
    following = dict(pairwise(pages))
    for (page, number), (other, after) in pairwise(numbered):
        if following[page] is other and 1 < after - number <= NEAR:
            page.number = f"{number}–{after - 1}"
