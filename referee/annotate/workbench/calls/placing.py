"""The calls that place annotations which have lost their words."""

from collections.abc import Callable

from referee.annotate import reanchoring
from referee.annotate.draft import Draft
from referee.annotate.reanchoring import leftovers


def reanchor(draft: Draft, older: str = "") -> None:
    reanchoring.reanchor(draft, older)


EDITS: dict[str, Callable[..., object]] = {
    "reanchor": reanchor,
    "place": reanchoring.place,
    "give_up": leftovers.give_up,
    "give_up_all": leftovers.give_up_all,
}
QUERIES: dict[str, Callable[..., object]] = {"unplaced": leftovers.unplaced}
