"""Runs work on several cores, in copies of this process."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_work: Callable[[Any], Any]


def in_workers(work: Callable[[T], R], items: Sequence[T], cores: int) -> Iterator[R]:
    """The results in any order, without those that failed: the caller does that work itself, and meets the error.

    Gives none where a process can't be copied safely: on Windows, on macOS, or beside other threads.
    """
    if sys.platform != "linux" or threading.active_count() > 1:
        return
    context = multiprocessing.get_context("fork")
    # A system may refuse processes or locks in many ways.
    with suppress(Exception), ProcessPoolExecutor(min(cores, len(items)), context, _start, (work,)) as pool:
        for done in as_completed([pool.submit(_run, item) for item in items]):
            if not done.exception():
                yield done.result()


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
