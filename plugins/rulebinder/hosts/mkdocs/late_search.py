"""Delivers the search index after the pages. Under `serve` it is made only when a browser asks for it."""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from mkdocs.livereload import LiveReloadServer
from mkdocs.utils import write_file

from rulebinder.web.data import FOLDER

_INDEX = f"{FOLDER}/search/"


class LateSearch:
    """`files` gives the latest build's index, by the paths of its files."""

    def __init__(self) -> None:
        self.files: Callable[[], dict[str, str]] = dict
        self.is_served = False

    def write(self, site: Path) -> None:
        for path, text in () if self.is_served else self.files().items():
            write_file(text.encode(), str(site / path))

    def serve(self, server: LiveReloadServer) -> None:
        self.is_served, others, lock = True, server.get_app(), threading.Lock()

        def answer(request: dict[str, Any], respond: Any) -> Iterable[bytes]:
            _, folder, name = request["PATH_INFO"].partition(_INDEX)
            if folder:
                with lock:
                    text = self.files().get(folder + name)
                if text is not None:
                    respond("200 OK", [("Content-Type", "text/javascript; charset=utf-8")])
                    return [text.encode()]
            return others(request, respond) if others else []

        server.set_app(answer)
