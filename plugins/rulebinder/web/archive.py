"""Packs a site that was built for `file://` into a zip, with its pages made to need no server."""

import io
import posixpath
import re
import zipfile
from collections.abc import Callable, Collection
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from selectolax.lexbor import LexborHTMLParser

from rulebinder.text.addresses import ROOT
from rulebinder.web.data import FOLDER
from rulebinder.web.offline import WORKER

_FOR_SERVERS = {WORKER, "404.html", "sitemap.xml", "sitemap.xml.gz"}
_WITH_ADDRESSES = "a, img, script, link, source, video, audio, iframe, embed"
_ROOTED = re.compile(rf'(?<=href=\\"{ROOT})[^"\\#?]*/(?=[\\#?])')
_REMOTE = re.compile(r"(?:^|,)\s*(?:https?:)?//", re.I)
# Removing addresses from tags doesn't stop what a style sheet, a script or a card asks for. This does.
_POLICY = (
    '<meta http-equiv="Content-Security-Policy" '
    """content="default-src 'self' file: data: blob: 'unsafe-inline' 'unsafe-eval'">"""
)


class Archive(NamedTuple):
    """`left_out` has each outside address that a page would have loaded, with the first such page."""

    data: bytes
    left_out: dict[str, str]


class _LinkMender:
    """Mends addresses that were typed for a server, which answers a folder with its page."""

    def __init__(self, paths: Collection[str], site_url: str) -> None:
        self._paths, self._prefix = paths, urlsplit(site_url).path or "/"
        self.left_out: dict[str, str] = {}

    def file_at(self, path: str) -> str | None:
        path = posixpath.normpath(path)
        names = (path, posixpath.normpath(f"{path}/index.html"), f"{path}.html")
        return next((name for name in names if name in self._paths), None)

    def _local(self, address: str, page: str) -> str:
        path = re.split("[?#]", address)[0]
        if not path or ":" in path or path.startswith("//"):
            return address
        folder = posixpath.dirname(page)
        if path.startswith("/"):
            places = [unquote(path.removeprefix(self._prefix)).lstrip("/")]
        else:
            places = [posixpath.join(base, unquote(path)) for base in (folder, page.removesuffix(".html"))]
        if posixpath.normpath(places[0]) in self._paths and not path.startswith("/"):
            return address
        file = next(filter(None, map(self.file_at, places)), None)
        return quote(posixpath.relpath(f"/{file}", f"/{folder}")) + address[len(path) :] if file else address

    def mend_page(self, markup: bytes, page: str) -> bytes:
        tree = LexborHTMLParser(markup, encoding=True, scripting=True)
        for node in tree.css(_WITH_ADDRESSES):
            for name in filter(node.attributes.get, ("href", "src", "poster", "srcset")):
                address = str(node.attrs[name])
                if node.tag != "a" and _REMOTE.search(address):
                    self.left_out.setdefault(address, page)
                    del node.attrs[name]
                else:
                    node.attrs[name] = self._local(address, page)
        if tree.head:
            tree.head.inner_html = f"{_POLICY}{tree.head.inner_html}"
        # The byte order mark overrules a page that names another encoding.
        return str(tree.html).encode("utf-8-sig")

    def mend_data(self, script: str) -> str:
        return _ROOTED.sub(lambda path: quote(self.file_at(unquote(path[0])) or unquote(path[0])), script)


def _redirect_to(first: str) -> bytes:
    address = quote(first)
    return (
        f'<!doctype html><meta charset="utf-8"><meta http-equiv="refresh" content="0;url={address}">'
        f'<title>{escape(first)}</title><a href="{address}">{escape(first)}</a>'
    ).encode()


def pack(site: Path, site_url: str, first: str, is_unused: Callable[[str], bool]) -> Archive:
    """`first` is the page to open. Files are sorted and undated, so the same site gives the same bytes."""
    found = (file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file())
    paths = {path for path in found if path not in _FOR_SERVERS and not is_unused(path)}
    links, stream = _LinkMender({*paths, "index.html"}, site_url), io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:

        def add(path: str, data: bytes) -> None:
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)

        if first and "index.html" not in paths:
            add("index.html", _redirect_to(first))
        for path in sorted(paths):
            data = (site / path).read_bytes()
            if path.endswith(".html"):
                data = links.mend_page(data, path)
            elif path.startswith(f"{FOLDER}/") and path.endswith(".js"):
                data = links.mend_data(data.decode()).encode()
            add(path, data)
    return Archive(stream.getvalue(), links.left_out)
