"""The calls that cut, label and correct the text."""

from collections.abc import Callable

from referee.annotate import editing, suggesting
from referee.annotate.workbench import view_model

EDITS: dict[str, Callable[..., object]] = {
    "split": editing.split,
    "merge": editing.merge,
    "set_aside": editing.set_aside,
    "restore": editing.restore,
    "rename": editing.rename,
    "set_kind": editing.set_kind,
    "accept": suggesting.accept,
    "reject": suggesting.reject,
}
QUERIES: dict[str, Callable[..., object]] = {
    "find": view_model.find,
    "suggest": lambda draft, clause: [
        each._asdict() | {"key": each.key} for each in suggesting.suggest(draft, clause)[clause]
    ],
}
