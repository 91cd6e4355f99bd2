"""Runs work on several cores, in copies of this process."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_work: Callable[[Any], Any]


def in_workers(work: Callable[[T], R], items: Sequence[T], cores: int) -> Iterator[R]:
    """Starts at once. Gives the results in any order, without those that failed: the caller does that work itself.

    Gives none where a process can't be copied safely: on Windows, on macOS, or beside other threads.
    """
    if sys.platform != "linux" or threading.active_count() > 1:
        return iter(())
    context = multiprocessing.get_context("fork")
    # A system may refuse processes or locks in many ways.
    with suppress(Exception):
        pool = ProcessPoolExecutor(min(cores, len(items)), context, _start, (work,))
        return _results(pool, [pool.submit(_run, item) for item in items])
    return iter(())


def _results(pool: ProcessPoolExecutor, started: list[Future[R]]) -> Iterator[R]:
    with pool:
        yield from (done.result() for done in as_completed(started) if not done.exception())


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    logging.disable()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(item: object) -> Any:
    return _work(item)
