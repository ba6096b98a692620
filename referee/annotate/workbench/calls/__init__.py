"""What each part of the page may ask. An edit is saved, and a query changes nothing.

Each is a function of a draft, and the request's fields are its other arguments.
"""

from collections.abc import Callable

from referee.annotate.workbench.calls import aligning, describing, layers, placing, scans, text

_PARTS = (text, layers, aligning, placing, scans, describing)
EDITS: dict[str, Callable[..., object]] = {k: v for part in _PARTS for k, v in part.EDITS.items()}
QUERIES: dict[str, Callable[..., object]] = {
    name: query for part in _PARTS for name, query in part.QUERIES.items()
}
