"""Tells every few seconds what a long run is doing."""

import time
from collections.abc import Callable

SECONDS_BETWEEN_REPORTS = 3.0


class Progress:
    def __init__(self, title: str, report: Callable[[str], None]) -> None:
        self._title, self._report = title, report
        self._started = self._reported = time.monotonic()

    def tell(self, stage: str) -> None:
        """May be called as often as it suits."""
        if (now := time.monotonic()) - self._reported >= SECONDS_BETWEEN_REPORTS:
            self._reported = now
            self._report(f"{stage} {self._title}… {now - self._started:.0f} s")
