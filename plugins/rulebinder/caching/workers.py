"""Runs work on several cores, in copies of this process.

Each has a pipe of its own. A `ProcessPoolExecutor` waits forever for one that is stopped in mid-answer, as by Ctrl+C.
"""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from tempfile import TemporaryFile
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_BYTES_OF_A_NUMBER = 4


def in_workers(work: Callable[[T], R], items: Sequence[T], cores: int) -> Iterator[R]:
    """Starts at once. Gives the results in any order, without those that failed: the caller does that work itself.

    Gives none where a process can't be copied safely: on Windows, on macOS, or beside other threads.
    """
    if sys.platform != "linux" or threading.active_count() > 1:
        return iter(())
    context, workers = multiprocessing.get_context("fork"), dict[Connection, BaseProcess]()
    # A system may refuse files or processes in many ways.
    with suppress(Exception), TemporaryFile() as numbers:
        # The workers share their place in this file, so each item's number is read by only one of them.
        numbers.write(b"".join(number.to_bytes(_BYTES_OF_A_NUMBER) for number in range(len(items))))
        numbers.flush()
        os.lseek(numbers.fileno(), 0, os.SEEK_SET)
        for _ in range(min(cores, len(items))):
            ours, theirs = context.Pipe(duplex=False)
            with theirs:
                worker = context.Process(
                    target=_run, args=(work, items, numbers.fileno(), theirs), daemon=True
                )
                worker.start()
            workers[ours] = worker
    return _results(workers)


def _results(workers: dict[Connection, BaseProcess]) -> Iterator[Any]:
    busy: list[Any] = list(workers)
    try:
        while busy:
            pipe: Any = wait(busy)[0]
            try:
                result = pipe.recv()
            except Exception:  # Its worker has ended, perhaps in mid-answer.
                busy.remove(pipe)
            else:
                yield result
    finally:
        for pipe, worker in workers.items():
            worker.kill()
            worker.join()
            pipe.close()


def _run(work: Callable[[T], object], items: Sequence[T], numbers: int, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    logging.disable()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    while number := os.read(numbers, _BYTES_OF_A_NUMBER):
        with suppress(Exception):
            pipe.send(work(items[int.from_bytes(number)]))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
