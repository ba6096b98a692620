"""Work that pauses between its stages, so that many games can go through each stage together.

That keeps one stage's code in the processor's caches, which is faster than game after game.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import count, zip_longest
from typing import TypeVar

T = TypeVar("T")
Staged = Generator[None, None, T]


def in_step(works: Iterable[Staged[T]]) -> list[T]:
    """What each work returns."""
    results: dict[int, T] = {}

    def finish(place: int, work: Staged[T]) -> Iterator[None]:
        results[place] = yield from work

    for _ in zip_longest(*map(finish, count(), works)):
        pass
    return [results[place] for place in range(len(results))]
