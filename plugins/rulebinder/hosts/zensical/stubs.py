"""What Zensical is given for a page: its front matter and its headings, but not its text.

Zensical would rewrite the links of finished HTML, so that goes in afterwards, at a mark. This module is also
the Markdown extension that Zensical reads a stub with.
"""

import json
import re
from html import escape
from typing import Any

import yaml
from markdown import Extension, Markdown
from markdown.extensions.toc import nest_toc_tokens
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from rulebinder.hosts.zensical import tag_listings
from rulebinder.web.pages import FinishedPage

MARK = re.compile(r"<rb-page>.*?</rb-page>", re.S)


def plain(value: Any) -> Any:
    """With dates and the like as text, which any reader of YAML takes."""
    return json.loads(json.dumps(value, default=str, skipkeys=True))


def stub(page: FinishedPage, front_matter: dict[str, Any]) -> str:
    # The theme adds a heading to a page that has none.
    mark = f"<rb-page>{'<h1></h1>' * ('<h1' in page.html)}{tag_listings.in_stub(page.html)}</rb-page>"
    body = json.dumps({"mark": mark, "topics": page.topics})
    return f"---\n{yaml.safe_dump(plain(front_matter), allow_unicode=True)}---\n\n{body}\n"


class _StubReader(Preprocessor):
    read: dict[str, Any]

    def run(self, lines: list[str]) -> list[str]:
        self.read = json.loads("".join(lines))
        return []


class _StubWriter(Postprocessor):
    def __init__(self, md: Markdown, reader: _StubReader) -> None:
        super().__init__(md)
        self._reader = reader

    def run(self, text: str) -> str:
        read = self._reader.read
        tokens = [
            {
                "level": level,
                "id": escape(id_),
                "name": escape(title),
                "html": escape(title),
                "data-toc-label": "",
            }
            for level, id_, title in read["topics"]
        ]
        self.md.toc_tokens = nest_toc_tokens(tokens)  # type: ignore[arg-type]
        return str(read["mark"])


class Stubs(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(reader := _StubReader(md), "rulebinder-stub", 100)
        md.postprocessors.register(_StubWriter(md, reader), "rulebinder-stub", 100)
