"""The calls that credit a source."""

from collections.abc import Callable

EDITS: dict[str, Callable[..., object]] = {}
QUERIES: dict[str, Callable[..., object]] = {}
