"""Hands the core's pages and files to MkDocs, in MkDocs' own terms."""

import posixpath
import re
from collections.abc import Iterable
from html import escape, unescape
from typing import Any
from urllib.parse import quote, unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from rulebinder.model.books import Book
from rulebinder.model.problems import Problem
from rulebinder.web.pages import Topic
from rulebinder.web.website import Planned

_YAML_LINK = re.compile(r"(?<=\]\()[^()\s:]+\.ya?ml(?=[#?) ])|(?<=\]: )[^\s:]+\.ya?ml(?=[#\s]|$)")
_ID = re.compile(r' id="([^"]+)"')
_ARTICLE = '<article class="md-content__inner md-typeset"'
_PROGRESS = 'data-md-component="progress" role="progressbar"'
_SEARCH_DIALOG = 'data-md-component="search" role="dialog"'
# Where storage is blocked these two of Material's throw, which ends all its scripts, search among them.
_FORGIVE_STORAGE = (
    '<script>for(const n of["__md_get","__md_set"]){const f=self[n];'
    "self[n]=(...a)=>{try{return f(...a)}catch{return null}}}</script>"
)


def add_page(files: Files, config: MkDocsConfig, planned: Planned) -> None:
    """An empty page, whose HTML comes later. Only chapters take their place in the nav by their file."""
    inclusion = InclusionLevel.UNDEFINED if planned.file else InclusionLevel.NOT_IN_NAV
    file = File.generated(config, planned.path, content="", inclusion=inclusion)
    file.edit_uri = planned.file
    files.append(file)


def links_to_chapters(markdown: str, path: str, chapters: dict[str, str]) -> str:
    """The Markdown with each link to a chapter's file turned to its page."""

    def to_page(link: re.Match[str]) -> str:
        file = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(link[0])))
        return posixpath.splitext(link[0])[0] + ".md" if file in chapters else link[0]

    return _YAML_LINK.sub(to_page, markdown) if "ml" in markdown else markdown


def set_contents(page: Page, topics: list[Topic]) -> None:
    above: list[dict[str, Any]] = [{"level": 0, "children": []}]
    for topic in topics:
        if topic.id and topic.in_contents:
            while above[-1]["level"] >= topic.level:
                above.pop()
            token = {
                "level": topic.level,
                "id": escape(topic.id),
                "name": escape(topic.title),
                "children": [],
            }
            above[-1]["children"].append(token)
            above.append(token)
    page.toc = get_toc(above[0]["children"])


def add_anchors(page: Page) -> None:
    """Lets MkDocs check other pages' links against the ids that it didn't see being made."""
    ids = {unescape(id_) for id_ in _ID.findall(page.content or "")}
    ids |= {quote(id_) for id_ in ids if not id_.isascii()}
    page.present_anchor_ids = (page.present_anchor_ids or set()) | ids


def mark_page(output: str, book: Book, search: str) -> str:
    """Tells the scripts a page's book, and screen readers its language and what the search dialog is."""
    output = output.replace(_SEARCH_DIALOG, f'{_SEARCH_DIALOG} aria-label="{escape(search)}"', 1)
    output = output.replace(_PROGRESS, f'{_PROGRESS} aria-hidden="true"', 1)
    output = output.replace("</head>", f"{_FORGIVE_STORAGE}</head>", 1)
    return output.replace(
        _ARTICLE, f'{_ARTICLE} data-book="{escape(book.id)}" lang="{escape(book.language)}"', 1
    )


def show_mistakes(output: str, mistakes: Iterable[Problem]) -> str:
    """In English, as the messages are. It stands in the article, so that instant navigation keeps it current."""
    items = "".join(f"<li>{escape(str(mistake))}</li>" for mistake in mistakes)
    box = f'<div class="rb-mistakes" role="alert"><b>This is the last good site. To go on, mend:</b><ul>{items}</ul></div>'
    return output.replace("</article>", f"{box}</article>", 1)
