"""The calls that find a clause on its scan."""

from collections.abc import Callable

EDITS: dict[str, Callable[..., object]] = {}
QUERIES: dict[str, Callable[..., object]] = {}
