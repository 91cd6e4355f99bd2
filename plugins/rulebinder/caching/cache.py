"""Keeps each result under a digest of all that it was made from, so that none can be out of date."""

import hashlib
import io
import pickle
import time
from collections.abc import Callable, Iterable, Sized
from typing import Any, NamedTuple, TypeVar

from rulebinder.model.problems import Place

T = TypeVar("T")
Results = dict[bytes, Any]

SECONDS_BETWEEN_REPORTS = 3
LETTERS_WORTH_SHARING = 100_000
"""For less text, starting processes costs more than it saves."""


class _SameBytes(pickle.Pickler):
    """Gives equal data the same bytes in every process."""

    with_places = False

    def persistent_id(self, value: Any) -> object:
        if (kind := type(value)) is Place and not self.with_places:
            return "a place"
        if kind is set or kind is frozenset:
            return sorted(digest(each, with_places=self.with_places) for each in value)
        return None


def digest(data: object, *, with_places: bool = False) -> bytes:
    """Places seldom count, so that a new line at the top of a file doesn't change all that is below it."""
    pickler = _SameBytes(written := io.BytesIO())
    pickler.with_places = with_places
    pickler.fast = True  # Else the bytes would tell which of the equal objects are the same object.
    pickler.dump(data)
    return hashlib.sha256(written.getbuffer()).digest()


class Job(NamedTuple):
    """Work that another process can do ahead, since all that it leaves behind is in the cache."""

    inputs: object
    letters: int
    run: Callable[[], object]


class Cache:
    """One build's results. `setup` is whatever all of them depend on; without it, nothing is kept.

    `earlier` lends another build's. `report` is told of the step at hand every few seconds.
    """

    def __init__(
        self,
        setup: bytes | None = None,
        earlier: Results | None = None,
        cores: int = 1,
        report: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.results: Results = {}
        self._setup, self._earlier, self._cores, self._report = setup, earlier or {}, cores, report
        self._spoiled = 0
        self._started = self._reported = time.monotonic()

    def get(self, step: str, inputs: object, make: Callable[[], T], problems: Sized = ()) -> T:
        """What adds to `problems` is made again in each build, so that they are told again."""
        if self._setup is None:
            return make()
        key = digest((self._setup, step, inputs))
        if not self._has(key):
            self._tell(step)
            before = self._spoiled, len(problems)
            made = make()
            if before != (self._spoiled, len(problems)):
                return made
            self.results[key] = made
        result: T = self.results[key]
        return result

    def spoil(self) -> None:
        """Whatever is being made depends on more than its inputs, and isn't kept."""
        self._spoiled += 1

    def forget(self) -> None:
        self.results, self._earlier = {}, {}

    def work_ahead(self, step: str, jobs: Iterable[Job]) -> None:
        """Shares out among the cores the jobs that no earlier build has done, the longest first."""
        if self._cores < 2:
            return
        by_key = {digest((self._setup, "ahead", step, job.inputs)): job for job in jobs}
        left = sorted((key for key in by_key if not self._has(key)), key=lambda key: -by_key[key].letters)
        self.results.update(dict.fromkeys(left))
        if len(left) < 2 or sum(by_key[key].letters for key in left) < LETTERS_WORTH_SHARING:
            return
        from rulebinder.caching.workers import in_workers

        def run(key: bytes) -> Results:
            known, self._report = set(self.results), lambda _: None
            by_key[key].run()
            return {key: made for key, made in self.results.items() if key not in known}

        for made in in_workers(run, left, self._cores):
            self.results.update(made)
            self._tell(step)

    def _has(self, key: bytes) -> bool:
        if key in self._earlier:
            self.results[key] = self._earlier[key]
        return key in self.results

    def _tell(self, step: str) -> None:
        if (now := time.monotonic()) - self._reported >= SECONDS_BETWEEN_REPORTS:
            self._reported = now
            self._report(f"{step}… {now - self._started:.0f} s")
