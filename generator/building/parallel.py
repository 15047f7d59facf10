"""Spreads work on versions over processes, where there is enough of it to pay for starting them."""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, TypeVar

from ..assignment.model import Assignment, Version
from ..options import Options, no_progress

Result = TypeVar("Result")
Work = Callable[[Version, Assignment, Options], Result]

_WORTH_PROCESSES = 200  # problems
_CHUNK = 20
_job: Any = None  # set once in each worker, so that the assignment is sent and prepared once


def in_order(
    work: Work[Result],
    versions: Iterable[Version],
    assignment: Assignment,
    options: Options,
    workers: int,
    size: int,
) -> Iterator[Result]:
    """The result for each version. Workers start on the first versions while later ones are drawn."""
    if workers < 2 or size < _WORTH_PROCESSES:
        yield from (work(version, assignment, options) for version in versions)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    context = get_context("fork" if sys.platform == "linux" else "spawn")
    job = (work, assignment, replace(options, progress=no_progress))
    pool = ProcessPoolExecutor(workers, context, _start, (job,))
    try:
        waiting = iter(versions)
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


def _run(versions: list[Version]) -> list[Any]:
    work, assignment, options = _job
    return [work(version, assignment, options) for version in versions]
