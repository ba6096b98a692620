"""The calls that a built-in clause takes too."""

from collections.abc import Callable

from referee.annotate import correcting, editing

EDITS: dict[str, Callable[..., object]] = {
    "translate": editing.translate,
    "note": editing.note,
    "link": editing.link,
    "unlink": editing.unlink,
    "correct": correcting.correct,
}
QUERIES: dict[str, Callable[..., object]] = {}
