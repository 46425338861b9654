"""Spreads independent jobs over the machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Final, TypeVar

from gunbai.engine.errors import Refusal
from gunbai.engine.message import say

Job = TypeVar("Job")
Result = TypeVar("Result")

# Enough that one long game leaves no worker idle, and few enough that memory stays flat.
JOBS_AHEAD_FOR_EACH_WORKER: Final = 16
_MOST_ON_WINDOWS: Final = 61


def cores() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def new_pool(workers: int, on_interrupt: signal.Handlers = signal.SIG_DFL) -> ProcessPoolExecutor:
    """As many workers as the system allows, which by default end silently at Ctrl-C."""
    most = _MOST_ON_WINDOWS if sys.platform == "win32" else workers
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(min(workers, most), context, _follow_parent, (on_interrupt,))


def run_all(
    work: Callable[[Job], Result], jobs: Iterable[Job], workers: int | None = None
) -> Iterator[Result]:
    """The results in the order of the jobs, so that they are the same for any `workers`."""
    workers = workers or cores()
    if workers == 1:
        yield from map(work, jobs)
        return
    pool = new_pool(workers)
    try:
        submitted = (pool.submit(work, job) for job in jobs)
        yield from in_order(submitted, workers * JOBS_AHEAD_FOR_EACH_WORKER)
    except BrokenProcessPool:
        raise Refusal(say("error-worker-died")) from None
    finally:
        pool.shutdown(cancel_futures=True)


def in_order(futures: Iterator[Any], ahead: int) -> Iterator[Any]:
    """The futures' results, with no more than `ahead` futures drawn in advance."""
    waiting: deque[Any] = deque()
    for future in futures:
        waiting.append(future)
        if len(waiting) >= ahead:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


def _follow_parent(on_interrupt: signal.Handlers) -> None:
    """A worker ends with its parent, however that dies."""
    signal.signal(signal.SIGINT, on_interrupt)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
