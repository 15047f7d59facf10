"""Spreads work on versions or students over processes, where there is enough to pay for starting them."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

Result = TypeVar("Result")

_WORTH_PROCESSES = 200  # problems
_CHUNK = 20
_job: Any = None  # set once in each worker, so that the assignment is sent and prepared once


def in_order(
    work: Callable[..., Result], items: Iterable[Any], shared: tuple[Any, ...], workers: int, size: int
) -> Iterator[Result]:
    """`work(item, *shared)` for each item. Workers start on the first items while later ones are made."""
    if workers < 2 or size < _WORTH_PROCESSES:
        yield from (work(item, *shared) for item in items)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    context = get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(workers, context, _start, ((work, shared),))
    try:
        waiting = iter(items)
        futures = [pool.submit(_run, chunk) for chunk in iter(lambda: list(islice(waiting, _CHUNK)), [])]
        for future in futures:
            yield from future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _start(job: Any) -> None:
    import multiprocessing.connection
    import os
    import signal
    import threading

    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports it, once

    def leave_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        multiprocessing.connection.wait([parent.sentinel])
        os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()


def _run(items: list[Any]) -> list[Any]:
    work, shared = _job
    return [work(item, *shared) for item in items]
