"""Material's full-text search: our pages in its index, the files that it loads, and running it from `file://`."""

import json
from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from rulebinder.web import bundles
from rulebinder.web.data import FOLDER
from rulebinder.web.pages import Topic

INDEX = "search/search_index.json"
# Material's offline plugin takes a shim from a CDN unless it finds one of this name.
_SHIM = f"{FOLDER}/iframe-worker.js"
_LUNR = "assets/javascripts/lunr"
_SEGMENTERS = {"ja": "tinyseg.js", "hi": "wordcut.js", "th": "wordcut.js"}


def add_to_index(config: MkDocsConfig, pages: Iterable[tuple[str, list[Topic]]]) -> None:
    """We have the generated pages' plain text already, which spares Material from parsing their HTML."""
    if not (file := Path(config.site_dir, INDEX)).is_file():
        return
    index = json.loads(file.read_bytes())
    index["docs"] += [
        {
            "location": f"{url}#{topic.id}" if topic.id else url,
            "title": escape(topic.title, quote=False),
            "text": topic.text and f"<p>{escape(topic.text, quote=False)}</p>",
        }
        for url, topics in pages
        for topic in topics
        if topic.text or not topic.id or not topic.id.startswith("rb-")
    ]
    file.write_text(json.dumps(index, separators=(",", ":")), "utf-8")


def _language_scripts(config: MkDocsConfig) -> list[str]:
    """What Material's search worker imports, in its order."""
    plugin = config.plugins.get("material/search") or config.plugins.get("search")
    languages, names = (plugin and plugin.config["lang"]) or [], []
    for language in languages:
        names += [_SEGMENTERS[language]] if language in _SEGMENTERS else []
        names += [f"min/lunr.{language}.min.js"] if language != "en" else []
    names += ["min/lunr.multi.min.js"] if len(languages) > 1 else []
    return [f"{_LUNR}/{name}" for name in ["min/lunr.stemmer.support.min.js", *names]] if names else []


def unused_files(config: MkDocsConfig, *, on_server: bool) -> Callable[[str], bool]:
    """No reader loads source maps, search in other languages, or both forms of the index."""
    used, other_index = _language_scripts(config), "search/search_index.js" if on_server else INDEX
    return lambda path: (
        path.endswith((".js.map", ".css.map"))
        or path == other_index
        or (path.startswith(f"{_LUNR}/") and path not in used)
    )


def use_own_shim(config: MkDocsConfig) -> None:
    if (plugin := config.plugins.get("material/offline")) and plugin.config["enabled"]:
        others = [each for each in config.extra.get("polyfills", []) if "iframe-worker" not in str(each)]
        config.extra["polyfills"] = [*others, _SHIM]


def write_shim(config: MkDocsConfig) -> None:
    """A page on `file://` can start a worker only from text that it holds, and that worker can import nothing."""
    if _SHIM not in (config.extra.get("polyfills") or []):
        return
    site = Path(config.site_dir)
    workers = site.glob("assets/javascripts/workers/search.*.js")
    scripts = filter(Path.is_file, [*workers, *map(site.joinpath, _language_scripts(config))])
    source = "\n;".join(["self.importScripts = () => {}", *(file.read_text("utf-8") for file in scripts)])
    data = json.dumps({"searchWorker": source})
    (site / _SHIM).write_bytes(f"self.rulebinder = {data};\n{bundles.script('file-worker')}".encode())
