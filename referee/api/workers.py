"""Doing many tasks in this process, in a pool of processes or on a Dask cluster."""

import copyreg
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import chain, islice
from threading import Thread
from typing import Any, TypeVar

from referee.api.library import Library
from referee.errors import RefereeError

T = TypeVar("T")
R = TypeVar("R")
# Starts a call, and gives the function that waits for its result.
Start = Callable[..., Callable[[], Any]]
# Tasks handed out for each worker, so that none waits while a result is being used.
AHEAD = 3
SECONDS_TO_ANSWER = 10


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
    pending: deque[Callable[[], R]] = deque()
    with _cluster(scheduler) if scheduler else _pool(jobs) as (start, workers):
        for task in chain(first, tasks):
            pending.append(start(work, task))
            if len(pending) >= AHEAD * workers:
                yield pending.popleft()()
        while pending:
            yield pending.popleft()()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _pool(jobs: int) -> Iterator[tuple[Start, int]]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    pool: Any = ProcessPoolExecutor(jobs, initializer=_follow_parent)
    with pool:
        try:
            yield lambda *call: pool.submit(*call).result, jobs
        except BrokenExecutor:
            raise RefereeError("a worker process died; try again with fewer --jobs") from None
        except BaseException:
            # A pool has no public way to end a task, nor to give up on a message that is half sent.
            pool._result_queue._writer.close()
            pool._call_queue._reader.close()
            for worker in list(pool._processes.values()):
                worker.kill()
            raise


def _follow_parent() -> None:
    """Ctrl-C is for the parent, which then ends its workers. If it is killed, they notice."""
    import multiprocessing

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    parent: Any = multiprocessing.parent_process()
    Thread(target=lambda: parent.join() or os._exit(1), daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Start, int]]:
    from concurrent.futures import CancelledError, wait

    import distributed

    def result(future: Any) -> Any:
        # Dask would wait for ever for a worker, so we listen for their heartbeats.
        heard = None
        while not wait([future], 2 * SECONDS_TO_ANSWER).done:
            if client.status != "running":
                raise ConnectionError
            known = client.sync(client.scheduler.identity, callback_timeout=SECONDS_TO_ANSWER)
            before, heard = heard, [worker["last_seen"] for worker in known["workers"].values()]
            if heard == before:
                raise RefereeError(f"the Dask scheduler at {address} has lost its workers")
        return future.result()

    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=SECONDS_TO_ANSWER, set_as_default=False)
    except (OSError, ValueError) as error:
        raise RefereeError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    try:
        try:
            client.wait_for_workers(1, timeout=SECONDS_TO_ANSWER)
        except TimeoutError:
            raise RefereeError(f"the Dask scheduler at {address} has no workers") from None
        submit = client.get_executor(pure=False).submit
        yield lambda *call: partial(result, submit(*call)), sum(client.nthreads().values())
    except dask.KilledWorker:
        raise RefereeError(f"the workers of the Dask scheduler at {address} keep dying") from None
    except (OSError, CancelledError, dask.client.ClosedClientError):
        raise RefereeError(f"the Dask scheduler at {address} has stopped answering") from None
    finally:
        with dask.utils.silence_logging_cmgr("critical"):
            client.close()


@lru_cache(maxsize=4)
def _library_at(folders: tuple[str, ...], sender: str) -> Library:
    return Library(folders)


def _by_its_folders(library: Library) -> tuple[Any, ...]:
    """The sender's mark makes a cluster that outlives a run read the folders afresh."""
    folders = tuple(str(folder.resolve()) for folder in library.edition.folders[1:])
    return _library_at, (folders, vars(library).setdefault("_mark", os.urandom(8).hex()))


copyreg.pickle(Library, _by_its_folders)
