"""Tells every few seconds what a long run is doing."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[str], None]
"""Takes the stage that is starting."""

SECONDS_BETWEEN_REPORTS = 3.0


@contextmanager
def reporting(title: str, report: Callable[[str], None]) -> Iterator[Progress]:
    stages, start, done = ["Reading"], time.monotonic(), threading.Event()

    def keep_reporting() -> None:
        while not done.wait(SECONDS_BETWEEN_REPORTS):
            report(f"{stages[-1]} {title}… {time.monotonic() - start:.0f} s")

    reporter = threading.Thread(target=keep_reporting, daemon=True)
    reporter.start()
    try:
        yield stages.append
    finally:
        done.set()
        reporter.join()
