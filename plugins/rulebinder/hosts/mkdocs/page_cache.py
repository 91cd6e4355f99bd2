"""Caches for `mkdocs serve`, so that the theme lays out only the generated pages that an edit has changed."""

from pathlib import Path

from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page


class TemplateCache(BytecodeCache):
    """MkDocs makes a new Jinja environment for each build. Jinja itself checks each template's source."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


class PageCache:
    """Each page's output, with the content and the version of the scripts that it was made with."""

    def __init__(self) -> None:
        self._site: object = None
        self._version = ""
        self._outputs: dict[str, tuple[object, str, str]] = {}
        self._changed: dict[str, object] = {}

    def reuse(
        self,
        contents: list[tuple[Page, str]],
        version: str,
        env: Environment,
        config: MkDocsConfig,
        files: Files,
    ) -> None:
        """Points each unchanged page at a template that only repeats its last output."""
        site = _site_outline(config, files)
        if site != self._site:
            self._outputs.clear()
        self._site, self._version, self._changed = site, version, {}
        repeat = env.from_string("{{ page.meta.kept }}")
        for page, content in contents:
            path, inputs = page.file.src_uri, (content, dict(page.meta))
            made_of, output, made_with = self._outputs.get(path, (None, "", ""))
            if made_of == inputs:
                page.meta.update(template=repeat, kept=output.replace(f"?v={made_with}", f"?v={version}"))
            else:
                self._changed[path] = inputs

    def store(self, page: Page, output: str) -> None:
        if inputs := self._changed.get(page.file.src_uri):
            self._outputs[page.file.src_uri] = (inputs, output, self._version)


def _site_outline(config: MkDocsConfig, files: Files) -> object:
    """What a page shows of the rest of the site: the nav, and the site's own templates."""
    pages = [file.page for file in files.documentation_pages() if file.page]
    nav = [
        (page.url, page.title, dict(page.meta), [above.title for above in page.ancestors]) for page in pages
    ]
    order = [page.next_page and page.next_page.url for page in pages]
    overrides = Path(config.theme.custom_dir).rglob("*") if config.theme.custom_dir else []
    return nav, order, {file: file.stat().st_mtime_ns for file in overrides}
