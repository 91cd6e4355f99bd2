"""Keeps `mkdocs serve` following a site's files. MkDocs itself gives up on one that is missing for a moment."""

import os
import threading
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.livereload import LiveReloadServer

_SECONDS_BETWEEN_LOOKS = 0.5
_SHORTEST_WAIT, _BUILD_DELAY = 0.06, 0.03
_WAIT_PER_FILE = 0.0003
"""Looking at a file takes about a twentieth of this, so an idle server stays nearly idle."""


class Watcher:
    """`paths` are the files and folders to follow, as absolute paths. Each build may name others."""

    def __init__(self) -> None:
        self.paths: list[Path] = []
        self._followed: set[str] = set()
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, server: LiveReloadServer) -> None:
        self._followed = self._present()
        for path in self._followed:
            server.watch(path)
        self._hurry(server)
        self._thread = threading.Thread(target=self._run, args=[server], daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        if self._thread:
            self._thread.join()

    def _hurry(self, server: LiveReloadServer) -> None:
        """The server would take up to 0.6 s to start a build, which is longer than most builds take.

        What else it follows, such as a theme or the folders under `watch`, may be huge, and keeps its pace.
        """
        files = sum(len(names) for path in self._followed for _, _, names in os.walk(path, followlinks=True))
        wait = min(max(files * _WAIT_PER_FILE, _SHORTEST_WAIT), server.observer.timeout)
        server.build_delay = _BUILD_DELAY
        for poller in list(server.observer.emitters):
            if _path_of(poller) in self._followed:
                poller._timeout = wait

    def _present(self) -> set[str]:
        """Spelled as the server spells them, or each look would take them for new ones."""
        paths = {Path(os.path.normpath(path)) for path in self.paths}
        return {str(path) for path in paths if paths.isdisjoint(path.parents) and path.exists()}

    def _run(self, server: LiveReloadServer) -> None:
        # The server has no call that starts a build, so it watches a file that we change.
        with TemporaryDirectory(prefix="rulebinder-") as folder:
            server.watch(folder)
            while not self._stopped.wait(_SECONDS_BETWEEN_LOOKS):
                with suppress(OSError):  # A folder has gone again, which the next look will see.
                    if server.observer.is_alive() and self._watch_again(server):
                        with Path(folder, "changes").open("a") as changes:
                            changes.write(".")

    def _watch_again(self, server: LiveReloadServer) -> bool:
        """Whether a path has come, gone or been replaced."""
        present = self._present()
        alive = {_path_of(poller) for poller in list(server.observer.emitters) if poller.is_alive()}
        changed = (present | self._followed) - (present & alive)
        for path in changed:
            with suppress(KeyError):  # The server counts the calls to `watch`, and ends with this error.
                while True:
                    server.unwatch(path)
            if path in present:
                server.watch(path)
        self._followed = present
        if changed:
            self._hurry(server)
        return bool(changed)


def _path_of(poller: Any) -> str:
    """From watchdog 7 on, the `path` of a file's watch is its folder."""
    return str(getattr(poller.watch, "resolved_path", poller.watch.path))
