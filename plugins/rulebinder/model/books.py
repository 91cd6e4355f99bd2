"""Books and their pages."""

import posixpath
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from rulebinder.model.entries import Entry, Text
from rulebinder.model.facts import Fact
from rulebinder.model.fields import Category
from rulebinder.model.problems import Place, Problem

FORMAT = 1
MAIN = "main"
INDEX_NAMES = ("index", "README")
"""A page of such a name has its folder's address."""
FRONT_PAGES = tuple(f"{name}.md" for name in INDEX_NAMES)


@dataclass(frozen=True, slots=True)
class Settings:
    """What Rulebinder needs to know of mkdocs.yml.

    `ignored` names files that stay on the site untouched, `excluded` those that aren't published.
    `nav` holds the paths in the site's nav, in order. `moved` gives the path under which another plugin
    publishes a file. `book_file` is a book.yml of `main` outside docs_dir.
    """

    root: Path
    docs_dir: Path
    glossary_dir: Path
    site_name: str
    language: str
    directory_urls: bool
    nav: tuple[str, ...]
    ignored: Callable[[str], bool]
    excluded: Callable[[str], bool]
    obsidian: bool
    has_blog: bool
    meaning: bool | str = False
    moved: Callable[[str], str] = str
    book_file: Path | None = None
    not_in_nav: Callable[[str], bool] = lambda _: False
    readable_anchors: bool = False

    def beside_book_file(self) -> list[Path]:
        """The YAML files that may be chapters of a book whose folder is not ours to add to."""
        beside = self.book_file.parent.glob("*.y*ml") if self.book_file else ()
        others = (
            file for file in beside if file != self.book_file and file.stem not in ("mkdocs", "properdocs")
        )
        return sorted(file for file in others if not file.is_relative_to(self.docs_dir))

    def url(self, path: str) -> str:
        """The address, from the site's root, at which MkDocs publishes a file of docs_dir."""
        stem, suffix = posixpath.splitext(self.moved(path))
        if not is_markdown(path):
            return quote(stem + suffix)
        folder, name = posixpath.split(stem)
        if name in INDEX_NAMES:
            return quote(posixpath.join(folder, "" if self.directory_urls else "index.html"))
        return quote(stem + ("/" if self.directory_urls else ".html"))


def is_markdown(path: str) -> bool:
    return path.endswith((".md", ".markdown", ".mdown", ".mkdn", ".mkd"))


class Heading(NamedTuple):
    """A heading of a Markdown page. `line` counts from 0 in the page's body; `id` is a `{#custom}` one.

    `id_words` are what its entry's id is made of, if not the title. A `^block-id` is part of them, since
    readers' links and pins hold such ids.
    """

    level: int
    title: str
    line: int
    id: str = ""
    id_words: str = ""


@dataclass(frozen=True, slots=True)
class Page:
    """A Markdown page or a chapter. `path` is under docs_dir, and ends in `.md` for a chapter too.

    `body` is the page's Markdown after its front matter, or what a chapter says before its rules.
    `file` is the path under docs_dir that the author edits. `former_title` is what earlier releases called
    an adopted page, if that differs: links name it, and so do the address and pins of a roll table under no heading.
    """

    path: str
    file: str
    title: str
    body: Text
    is_chapter: bool = False
    entries: tuple[Entry, ...] = ()
    headings: tuple[Heading, ...] = ()
    aliases: tuple[str, ...] = ()
    is_searched: bool = True
    former_title: str = ""

    def children(self) -> dict[str, list[Entry]]:
        """The rules directly under each rule of this chapter that has some, by its key."""
        found: dict[str, list[Entry]] = {}
        above: list[Entry] = []
        for entry, rule in ((entry, entry.rule) for entry in self.entries if entry.rule):
            above[rule.depth :] = [entry]
            if len(above) > 1:
                found.setdefault(above[-2].key, []).append(entry)
        return found


class GlossaryPage(NamedTuple):
    """One page of a book's generated glossary, with its entries from A to Z."""

    path: str
    label: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class PrintSettings:
    """The `print` block of book.yml. Files are named from the book's folder."""

    subtitle: str = ""
    author: str = ""
    paper: str | None = None
    cover: Text | None = None
    accent: Text | None = None
    font: Text | None = None
    heading_font: Text | None = None
    fonts: tuple[Text, ...] = ()
    template: Text | None = None
    skip: tuple[Text, ...] = ()
    sheet: tuple[Text, ...] = ()
    cards: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class Book:
    """`pages` are in reading order, and `entries` by id.

    `glossary_path` is the glossary's front page. `glossary` holds that page alone while the
    glossary is small, and else the pages that it is split over. `silence` maps a finding's code to
    the names that it is silenced for; no names means all.
    """

    id: str
    title: str
    place: Place
    folder: str = ""
    credit: Text | None = None
    language: str = "en"
    uses: tuple[str, ...] = ()
    any_case: bool = False
    first_only: bool = False
    never: tuple[str, ...] = ()
    whole_titles: bool = False
    dice: bool = True
    facts: Mapping[str, Fact] = field(default_factory=dict)
    broken_facts: frozenset[str] | None = frozenset()
    """Facts that failed to load, or None if all of book.yml did: their uses get no further error."""
    is_partial: bool = False
    """A mistake kept some entries from loading, so a missing name gets no further warning."""
    categories: Mapping[str, Category] = field(default_factory=dict)
    """Those that book.yml describes, by their ids."""
    record_categories: frozenset[str] = frozenset()
    """The ids of those, and of the categories that whole pages are listed for. Their names link with care."""
    advice: tuple[Problem, ...] = ()
    """What loading noticed, and only `check` reports."""
    words: Mapping[str, str] = field(default_factory=dict)
    silence: Mapping[str, tuple[Text, ...]] = field(default_factory=dict)
    print: PrintSettings = field(default_factory=PrintSettings)
    pages: tuple[Page, ...] = ()
    entries: Mapping[str, Entry] = field(default_factory=dict)
    glossary_path: str = ""
    glossary: tuple[GlossaryPage, ...] = ()
    lists: Mapping[str, str] = field(default_factory=dict)
    """The path of the list page of each category that has fields, by its id."""

    def category_of(self, entry: Entry) -> Category | None:
        return self.categories.get(entry.category_id)

    def entries_of(self, category: Category) -> list[Entry]:
        return [entry for entry in self.entries.values() if self.category_of(entry) is category]

    def texts(self) -> Iterator[tuple[Text, str]]:
        """Each piece of the book's Markdown once, with the page that it is shown on."""
        if self.credit:
            yield self.credit, ""
        yield from ((page.body, page.path) for page in self.pages)
        files = {page.body.place.path for page in self.pages if not page.is_chapter}
        for entry in self.entries.values():
            yield from ((text, entry.page) for text in entry.texts() if text.place.path not in files)
