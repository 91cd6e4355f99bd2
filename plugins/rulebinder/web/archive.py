"""Packs a site that was built for `file://` into a zip, with its pages made to need no server."""

import io
import posixpath
import re
import zipfile
from collections.abc import Collection
from html import escape, unescape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from rulebinder.linking.prose import ROOT
from rulebinder.web.data import FOLDER
from rulebinder.web.full_text import INDEX, is_unused
from rulebinder.web.offline import WORKER

_FOR_SERVERS = {WORKER, "404.html", "sitemap.xml", "sitemap.xml.gz", INDEX}
_TAG = re.compile(
    r"""<(a|img|script|link|source|video|audio|iframe|embed)\s(?:[^>"']|"[^"]*"|'[^']*')*>""", re.I
)
_ADDRESS = re.compile(r"""(?<=\s)(href|src|poster|srcset)=("[^"]*"|'[^']*'|[^\s>]+)""", re.I)
_ROOTED = re.compile(rf'(?<=href=\\"{ROOT})[^"\\#?]*/(?=[\\#?])')
_REMOTE = re.compile(r"(?:^|,)\s*(?:https?:)?//", re.I)
_HEAD = re.compile(r"<head\b[^>]*>", re.I)
# The pages' tags are seen to below. This also holds for what a style sheet, a script or a card asks for.
_POLICY = (
    '<meta http-equiv="Content-Security-Policy" '
    """content="default-src 'self' file: data: blob: 'unsafe-inline' 'unsafe-eval'">"""
)
# Material would ask the repository's host for its stars.
_STARS = ' data-md-component="source"'


class Archive(NamedTuple):
    """`left_out` has each outside address that a page would have loaded, with the first such page."""

    data: bytes
    left_out: dict[str, str]


class _Links:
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

    def mend(self, markup: str, page: str) -> str:
        def in_tag(tag: re.Match[str]) -> str:
            def mended(attribute: re.Match[str]) -> str:
                address = unescape(attribute[2].strip("\"'"))
                if tag[1].lower() != "a" and _REMOTE.search(address):
                    self.left_out.setdefault(address, page)
                    return ""
                local = self._local(address, page)
                return attribute[0] if local == address else f'{attribute[1]}="{escape(local)}"'

            return _ADDRESS.sub(mended, tag[0])

        markup = _TAG.sub(in_tag, markup).replace(_STARS, "")
        return _HEAD.sub(lambda head: head[0] + _POLICY, markup, 1)

    def mend_data(self, script: str) -> str:
        return _ROOTED.sub(lambda path: quote(self.file_at(unquote(path[0])) or unquote(path[0])), script)


def _way_in(first: str) -> bytes:
    address = quote(first)
    return (
        f'<!doctype html><meta charset="utf-8"><meta http-equiv="refresh" content="0;url={address}">'
        f'<title>{escape(first)}</title><a href="{address}">{escape(first)}</a>'
    ).encode()


def pack(site: Path, site_url: str, first: str) -> Archive:
    """The same site gives the same bytes: no entry has a date, an owner or a place of its own."""
    unused = is_unused(site)
    found = (file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file())
    paths = {path for path in found if path not in _FOR_SERVERS and not unused(path)}
    links, stream = _Links({*paths, "index.html"}, site_url), io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:

        def add(path: str, data: bytes) -> None:
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)

        if first and "index.html" not in paths:
            add("index.html", _way_in(first))
        for path in sorted(paths):
            data = (site / path).read_bytes()
            if path.endswith(".html"):
                data = links.mend(data.decode(errors="surrogateescape"), path).encode(
                    errors="surrogateescape"
                )
            elif path.startswith(f"{FOLDER}/") and path.endswith(".js"):
                data = links.mend_data(data.decode()).encode()
            add(path, data)
    return Archive(stream.getvalue(), links.left_out)
