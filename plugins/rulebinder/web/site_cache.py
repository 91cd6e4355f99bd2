"""Carries a site's results from one build to the next: in memory under `serve`, and on disk between processes."""

import os
from collections.abc import Callable
from pathlib import Path

from rulebinder.caching import files
from rulebinder.caching.cache import Cache, Results
from rulebinder.caching.digests import digest
from rulebinder.model.books import Settings
from rulebinder.text.extensions import Extensions, are_alike_on_every_page, described

_MOST_CORES = 4


class SiteCache:
    """A host gives the cache from `start` to the build's `SiteMarkdown`, and calls `keep` if the build succeeds.

    `report` is told how a long build is getting on. A `purpose` has a file apart from the build's.
    """

    def __init__(self, report: Callable[[str], None], purpose: str = "") -> None:
        self._report, self._purpose = report, purpose
        self._cache = Cache()
        self._file: Path | None = None
        self._kept: Results = {}
        self._saved: set[bytes] = set()

    def start(self, settings: Settings, extensions: Extensions) -> Cache:
        """What an unknown extension makes may depend on anything, so it stays within this process."""
        is_known = are_alike_on_every_page(extensions)
        self._file = files.cache_file(settings, self._purpose) if is_known else None
        if self._file and not self._kept:
            self._kept = files.load(self._file)
            self._saved = set(self._kept)
        plain = {name: getattr(settings, name) for name in Settings.__dataclass_fields__}
        setup = described([*plain.items(), extensions])
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") and is_known else 1
        self._cache = Cache(digest(setup), self._kept, min(cores, _MOST_CORES), self._report)
        return self._cache

    def keep(self) -> None:
        """Only what this build used stays, so the cache is never larger than one build."""
        self._kept = self._cache.results

    def save(self) -> None:
        if self._file and self._kept.keys() - self._saved:
            files.save(self._file, self._kept)
            self._saved = set(self._kept)
