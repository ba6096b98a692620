"""The one exception that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class RefereeError(Exception):
    """Something a user gave is wrong. The message names the place and the cause."""


@contextmanager
def naming(file: Path) -> Iterator[None]:
    """Put the name of a file before any error that its contents raise."""
    try:
        yield
    except RefereeError as error:
        raise RefereeError(f"{file}: {error}") from None
