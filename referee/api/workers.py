"""Doing many tasks in this process, in a pool of processes or on a Dask cluster."""

import copyreg
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, islice
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeVar

from referee.api.library import Library
from referee.errors import RefereeError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")
R = TypeVar("R")
# Tasks handed out for each worker, so that none waits while a result is being used.
AHEAD = 3
SECONDS_TO_CONNECT = 10
_TURN = Lock()


def spread(
    work: Callable[[T], R],
    tasks: Iterable[T],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[R]:
    """`map(work, tasks)`, in order, reading only a few tasks ahead.

    `jobs` processes do it, by default one for each core, or else the Dask cluster at `scheduler`.
    `work` and the tasks must pickle. A `Library` does, and each worker reads its folders once.
    """
    if jobs is not None and jobs < 1:
        raise RefereeError(f"the work needs at least one job, not {jobs}")
    jobs, tasks = jobs or cores(), iter(tasks)
    first = list(islice(tasks, 1 if jobs == 1 else 2))
    if not scheduler and len(first) < 2:
        yield from map(work, chain(first, tasks))
        return
    pending: deque[Future[R]] = deque()
    with _cluster(scheduler) if scheduler else _pool(jobs) as (executor, workers):
        try:
            for task in chain(first, tasks):
                pending.append(executor.submit(_alone, work, task))
                if len(pending) >= AHEAD * workers:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()


def _alone(work: Callable[[T], R], task: T) -> R:
    """The threads of a Dask worker share a library, whose caches are for one at a time."""
    with _TURN:
        return work(task)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _pool(jobs: int) -> Iterator[tuple["Executor", int]]:
    import signal
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    # Ctrl-C is for the main process alone, which then ends the workers.
    deaf = signal.SIGINT, signal.SIG_IGN
    try:
        with ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=deaf) as pool:
            yield pool, jobs
    except BrokenExecutor:
        raise RefereeError("a worker process died; try again with fewer --jobs") from None


@contextmanager
def _cluster(address: str) -> Iterator[tuple["Executor", int]]:
    import distributed

    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise RefereeError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=SECONDS_TO_CONNECT)
        except TimeoutError:
            raise RefereeError(f"the Dask scheduler at {address} has no workers") from None
        yield client.get_executor(pure=False), sum(client.nthreads().values())


@lru_cache(maxsize=4)
def _library_at(folders: tuple[str, ...], sender: str) -> Library:
    return Library(folders)


def _by_its_folders(library: Library) -> tuple[Any, ...]:
    """The sender's mark makes a cluster that outlives a run read the folders afresh."""
    folders = tuple(str(folder.resolve()) for folder in library.edition.folders[1:])
    return _library_at, (folders, vars(library).setdefault("_mark", os.urandom(8).hex()))


copyreg.pickle(Library, _by_its_folders)
