"""Finishes a built site for use without a network, in the look that mkdocs.yml gives it."""

import re
from html import unescape
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from rulebinder.web.app import App, app_files
from rulebinder.web.full_text import SHIM, write_shim
from rulebinder.web.offline import write_removal, write_worker

_INDIGO = "#4051b5"
_PLAIN = {"black": "#14161a", "white": "#ffffff"}
_PALE = {"amber", "lime", "orange", "white", "yellow"}
_PRIMARY = r"--md-primary-fg-color:\s*(#(?:[0-9a-fA-F]{3}){1,2})\b"
_BOOK = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">'
    '<path d="M1 4q6-2 10 1v16q-4-3-10-1zM23 4q-6-2-10 1v16q4-3 10-1z"/></svg>'
)


def _runs_from_files(config: MkDocsConfig) -> bool:
    plugin = config.plugins.get("material/offline")
    return bool(plugin and plugin.config["enabled"])


def add_shim(config: MkDocsConfig) -> None:
    """Where Material's offline plugin is on, its search gets our shim and not the one on a CDN."""
    if _runs_from_files(config):
        others = [each for each in config.extra.get("polyfills", []) if "iframe-worker" not in str(each)]
        config.extra["polyfills"] = [*others, SHIM]


def _primary(config: MkDocsConfig) -> str:
    palette = config.theme.get("palette") or {}
    first = palette[0] if isinstance(palette, list) else palette
    return str(first.get("primary") or "indigo").replace(" ", "-")


def _color(config: MkDocsConfig, site: Path) -> str:
    """The header's color: the author's own CSS has the last word, as it has in the browser."""
    name = _primary(config)
    sheets = [(site / str(path), _PRIMARY) for path in config.extra_css] + [
        (file, rf"primary={re.escape(name)}\]\{{{_PRIMARY}")
        for file in site.glob("assets/stylesheets/palette.*.css")
    ]
    for file, pattern in sheets:
        if file.is_file() and (found := re.search(pattern, file.read_text("utf-8", errors="replace"))):
            return found[1]
    return _PLAIN.get(name, _INDIGO)


def _emblem(config: MkDocsConfig) -> bytes:
    icon = (config.theme.get("icon") or {}).get("logo")
    files = [Path(folder, ".icons", f"{icon}.svg") for folder in config.theme.dirs]
    svg = next((file.read_text("utf-8") for file in files if file.is_file()), _BOOK)
    ink = "#000" if _primary(config) in _PALE else "#fff"
    return (svg if " fill=" in svg else svg.replace("<svg", f'<svg fill="{ink}"', 1)).encode()


def _app(config: MkDocsConfig, site: Path) -> App:
    logo = site / str(config.theme.get("logo") or "").lstrip("/")
    return App(
        unescape(config.site_name),
        config.site_description or "",
        str(config.theme.get("language") or "en"),
        _color(config, site),
        logo.read_bytes() if logo.is_file() else None,
        _emblem(config),
    )


def finish_site(config: MkDocsConfig, version: str, *, is_app: bool) -> None:
    site = Path(config.site_dir)
    if _runs_from_files(config):
        write_shim(site)
    if not is_app:
        write_removal(site)
        return
    for path, content in app_files(_app(config, site)).items():
        (site / path).write_bytes(content)
    write_worker(site, version)
