"""Keeps each result under a digest of all that it was made from, so that none can be out of date."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from rulebinder.caching.digests import digest

T = TypeVar("T")
Results = dict[bytes, tuple[Any, list[bytes]]]
"""Each result, with the keys of those that it was made from."""

SECONDS_BETWEEN_REPORTS = 3
LETTERS_WORTH_SHARING = 100_000
"""For less text, starting processes costs more than it saves."""


class CacheJob(NamedTuple):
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
        self._spoiled, self._used = 0, list[bytes]()
        self.start_clock()

    def start_clock(self) -> None:
        """Reports count their seconds from here."""
        self._started = self._reported = time.monotonic()

    def get(self, step: str, inputs: object, make: Callable[[], T], problems: Sized = ()) -> T:
        """What adds to `problems` is made again in each build, so that they are told again."""
        if self._setup is None:
            return make()
        key = digest((self._setup, step, inputs))
        if not self._has(key):
            self._tell(step)
            before = self._spoiled, len(problems)
            outer, self._used = self._used, []
            try:
                made = make()
            finally:
                used, self._used = self._used, outer
            if before != (self._spoiled, len(problems)):
                return made
            self.results[key] = made, used
        self._used.append(key)
        result: T = self.results[key][0]
        return result

    def spoil(self) -> None:
        """Whatever is being made depends on more than its inputs, and isn't kept."""
        self._spoiled += 1

    def forget(self) -> None:
        self.results, self._earlier = {}, {}

    def get_each(self, step: str, jobs: Sequence[CacheJob]) -> list[Any]:
        """What each job makes of its inputs, with the help of the other cores."""
        self.work_ahead(
            step, (job._replace(run=partial(self.get, step, job.inputs, job.run)) for job in jobs)
        )
        return [self.get(step, job.inputs, job.run) for job in jobs]

    def get_later(self, step: str, job: CacheJob) -> Callable[[], Any]:
        """Starts a job on another core. The function gives its result, and does the job itself if need be."""
        get = partial(self.get, step, job.inputs, job.run)
        made = self._started_ahead(step, [job._replace(run=get)])

        def result() -> Any:
            self._reported = time.monotonic()
            for results in made:
                self.results.update(results)
            return get()

        return result

    def work_ahead(self, step: str, jobs: Iterable[CacheJob]) -> None:
        """Shares out the jobs among the cores, and waits for them."""
        for results in self._started_ahead(step, jobs, fewest=2):
            self.results.update(results)
            self._tell(step)

    def _started_ahead(self, step: str, jobs: Iterable[CacheJob], fewest: int = 1) -> Iterator[Results]:
        """Starts the jobs that no earlier build has done, the longest first."""
        if self._cores < 2:
            return iter(())
        by_key = {digest((self._setup, "ahead", step, job.inputs)): job for job in jobs}
        left = sorted((key for key in by_key if not self._has(key)), key=lambda key: -by_key[key].letters)
        self.results.update({key: (None, []) for key in left})
        if len(left) < fewest or sum(by_key[key].letters for key in left) < LETTERS_WORTH_SHARING:
            return iter(())
        from rulebinder.caching.workers import in_workers

        def run(key: bytes) -> Results:
            known, self._report = len(self.results), lambda _: None
            by_key[key].run()
            return dict(islice(self.results.items(), known, None))

        return in_workers(run, left, self._cores)

    def _has(self, key: bytes) -> bool:
        """An earlier result brings along what it was made from, most of which the next edit will leave alone."""
        if key not in self.results and key in self._earlier:
            self.results[key] = self._earlier[key]
            for part in self.results[key][1]:
                self._has(part)
        return key in self.results

    def _tell(self, step: str) -> None:
        if (now := time.monotonic()) - self._reported >= SECONDS_BETWEEN_REPORTS:
            self._reported = now
            self._report(f"{step}… {now - self._started:.0f} s")
