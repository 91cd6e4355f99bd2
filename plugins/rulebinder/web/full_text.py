"""The files that Material's full-text search needs, and a way to run it from `file://`."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from rulebinder.web import bundles
from rulebinder.web.data import FOLDER

INDEX = "search/search_index.json"
INDEX_AS_SCRIPT = "search/search_index.js"
SHIM = f"{FOLDER}/iframe-worker.js"
"""Material's offline plugin takes a shim from a CDN unless it finds one of this name."""

_LUNR = "assets/javascripts/lunr"
_SEGMENTERS = {"ja": "tinyseg.js", "hi": "wordcut.js", "th": "wordcut.js"}
_LANGUAGES = re.compile(rb'"lang": ?(\[.*?\])')


def _language_scripts(site: Path) -> list[str]:
    """What Material's worker imports, in its order. The index starts with its settings, and may be huge."""
    if not (site / INDEX).is_file():
        return []
    with (site / INDEX).open("rb") as index:
        found = _LANGUAGES.search(index.read(4096))
    languages = json.loads(found[1]) if found else []
    names = []
    for language in languages:
        names += [_SEGMENTERS[language]] if language in _SEGMENTERS else []
        names += [f"min/lunr.{language}.min.js"] if language != "en" else []
    names += ["min/lunr.multi.min.js"] if len(languages) > 1 else []
    return [f"{_LUNR}/{name}" for name in ["min/lunr.stemmer.support.min.js", *names]] if names else []


def is_unused(site: Path) -> Callable[[str], bool]:
    """Tells the files that no reader loads: source maps, and search in languages that the site lacks."""
    used = _language_scripts(site)
    return lambda path: (
        path.endswith((".js.map", ".css.map")) or (path.startswith(f"{_LUNR}/") and path not in used)
    )


def write_shim(site: Path) -> None:
    """A page on `file://` can start a worker only from text that it holds, and that worker can import nothing."""
    scripts = [
        *site.glob("assets/javascripts/workers/search.*.js"),
        *map(site.joinpath, _language_scripts(site)),
    ]
    source = "\n;".join(
        ["self.importScripts = () => {}", *(s.read_text("utf-8") for s in scripts if s.is_file())]
    )
    data = json.dumps({"searchWorker": source})
    (site / SHIM).write_bytes(f"self.rulebinder = {data};\n{bundles.script('file-worker')}".encode())
