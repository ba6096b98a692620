"""The calls that place annotations which have lost their words."""

from collections.abc import Callable

EDITS: dict[str, Callable[..., object]] = {}
QUERIES: dict[str, Callable[..., object]] = {}
