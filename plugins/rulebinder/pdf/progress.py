"""Tells every few seconds what a long run is doing."""

import time
from collections.abc import Callable

from rulebinder.caching.cache import SECONDS_BETWEEN_REPORTS


class Progress:
    """Its clock starts when it is made. `title` is that of the book at hand."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self.title, self._report = "", report
        self._started = self._reported = time.monotonic()

    def tell(self, stage: str) -> None:
        """May be called as often as it suits."""
        if (now := time.monotonic()) - self._reported >= SECONDS_BETWEEN_REPORTS:
            self._reported = now
            self._report(f"{stage} {self.title}… {now - self._started:.0f} s")
