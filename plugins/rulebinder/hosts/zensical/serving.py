"""Serves a site that Zensical lays out, and builds it again whenever a source changes."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from rulebinder.hosts.mkdocs.commands import serve_folder
from rulebinder.hosts.mkdocs.material.patches import show_mistakes
from rulebinder.hosts.mkdocs.watching import Watcher
from rulebinder.hosts.steps import collect_garbage_soon, report
from rulebinder.hosts.zensical.building import EarlierBuild, build
from rulebinder.model.problems import BookError, Place, Problem, RulebinderError
from rulebinder.sources.inputs import input_paths
from rulebinder.sources.settings import by_name, read_plain_config, read_settings


class Preview:
    """While a source has mistakes, the last good site stays, and shows them."""

    def __init__(self, file: Path, site: Path, url: str) -> None:
        self._file, self._site, self._url = file, site, url
        self._last_good: dict[Path, str] = {}
        self.watcher, self.earlier = Watcher(), EarlierBuild()

    def build(self) -> None:
        watched = [
            self._file.parent / str(name) for name in by_name(read_plain_config(self._file).get("watch"))
        ]
        self.watcher.paths = [*input_paths(self._file, read_settings(self._file)), *watched]
        build(self._file, self._site, served_at=self._url, earlier=self.earlier)
        self._last_good = {}

    def rebuild(self) -> None:
        try:
            self.build()
        except BookError as error:
            self._show(error.problems)
        except (RulebinderError, OSError) as error:
            self._show([Problem(Place(self._file.name), str(error))])
        collect_garbage_soon()

    def _show(self, problems: Iterable[Problem]) -> None:
        mistakes = [problem for problem in report(problems) if problem.severity == "error"]
        self._last_good = self._last_good or {
            file: file.read_text("utf-8", "replace") for file in self._site.rglob("*.html")
        }
        for file, page in self._last_good.items():
            file.write_text(show_mistakes(page, mistakes), "utf-8")


def serve(file: Path, address: str | None) -> None:
    typed = read_plain_config(file)
    address = address or str(typed.get("dev_addr") or "127.0.0.1:8000")
    host, _, port = address.rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise RulebinderError(f'"{address}" is no address to serve at. Write one like 127.0.0.1:8000.')
    mount = urlsplit(str(typed.get("site_url") or "")).path.rstrip("/") + "/"
    with TemporaryDirectory(prefix="rulebinder-") as folder:
        preview = Preview(file, Path(folder), f"http://{address}{mount}")
        preview.build()
        search = preview.earlier.search
        serve_folder(
            Path(folder), host.strip("[]"), int(port), mount, preview.rebuild, preview.watcher, search
        )
        preview.earlier.cache.save()
