"""MkDocs' own commands, and its server for the site of another host."""

import contextlib
import logging
from collections.abc import Callable, Iterator
from pathlib import Path

from mkdocs.__main__ import cli
from mkdocs.livereload import LiveReloadServer
from mkdocs.utils import clean_directory

from rulebinder.hosts.mkdocs.late_search import LateSearch
from rulebinder.hosts.mkdocs.watching import Watcher


def run_mkdocs(command: str, file: Path, *options: str) -> int:
    """Gives the exit status. Extensions such as snippets find their files from where MkDocs is run."""
    try:
        with contextlib.chdir(file.parent):
            cli([command, "-f", str(file), *options], "mkdocs")
    except SystemExit as stop:
        return int(bool(stop.code))
    return 0


@contextlib.contextmanager
def shown_log() -> Iterator[None]:
    """Prints what MkDocs and the steps of a build have to say."""
    log, handler = logging.getLogger("mkdocs"), logging.StreamHandler()
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)


def empty_folder(site: Path) -> None:
    """As before any build, hidden files such as .git stay."""
    clean_directory(str(site))


def serve_folder(
    site: Path,
    host: str,
    port: int,
    mount: str,
    rebuild: Callable[[], None],
    watcher: Watcher,
    search: LateSearch,
) -> None:
    """Until Ctrl+C. Open pages reload after each `rebuild`."""
    server = LiveReloadServer(rebuild, host, port, str(site), mount)
    missing = site / "404.html"
    server.error_handler = lambda code: missing.read_bytes() if code == 404 and missing.is_file() else None
    watcher.start(server)
    search.serve(server)
    try:
        with contextlib.suppress(KeyboardInterrupt):
            server.serve()  # type: ignore[no-untyped-call]
    finally:
        watcher.stop()
        server.shutdown()
