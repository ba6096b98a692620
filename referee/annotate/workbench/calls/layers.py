"""The calls that a built-in clause takes too."""

from collections.abc import Callable

from referee.annotate import correcting
from referee.annotate.layers import checking, commenting, listing, reading, signing

EDITS: dict[str, Callable[..., object]] = {
    "translate": commenting.translate,
    "note": commenting.note,
    "link": commenting.link,
    "unlink": commenting.unlink,
    "correct": correcting.correct,
    "mark_checked": checking.check,
    "add_reading": reading.add_reading,
    "reword": signing.reword,
    "withdraw_entry": signing.withdraw,
}
QUERIES: dict[str, Callable[..., object]] = {"cruxes": listing.cruxes}
