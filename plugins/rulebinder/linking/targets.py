"""Finds what a [[link]] names: an entry, a page or its heading, a file, or something to embed."""

import posixpath
import re
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from rulebinder.engine.calculators import Calculator, Mechanics
from rulebinder.linking.embeds import Embed
from rulebinder.linking.matcher import Matcher
from rulebinder.model.books import Book, Page
from rulebinder.model.entries import WHOLE_PAGE, Entry
from rulebinder.model.filters import checked_query, split_pairs
from rulebinder.model.lists import Listing
from rulebinder.model.names import fold, make_id, nearest, suggest
from rulebinder.model.problems import QuestionError

_EMBED = re.compile(r"(calculator|table|planner|card|list)\s*:\s*(.+)", re.I | re.S)
_SENSE = re.compile(r"([^()]+?) ?\(([^()]+)\)")
"""A name with its category, for one that several entries have."""
# A guess reads every name, and a vault may have thousands of links to notes that aren't written yet.
_MOST_GUESSES = 300


class PageTarget(NamedTuple):
    """`heading` counts the page's headings from 0."""

    page: Page
    heading: int | None = None


class FileTarget(NamedTuple):
    path: str
    fragment: str = ""


class Unknown(NamedTuple):
    """`name` is the part of the link that was not found."""

    name: str
    message: str


Target = Entry | PageTarget | FileTarget | Embed | Unknown


class Targets:
    """All that the site's [[links]] can reach."""

    def __init__(self, books: Mapping[str, Book], mechanics: Mapping[str, Mechanics], files: Collection[str]):
        self.books, self.mechanics, self.files = books, mechanics, files
        self._names: dict[str, dict[str, list[Entry]]] = {}
        self._matchers: dict[str, Matcher] = {}
        self._mends: dict[tuple[str, str], str] = {}

    def used_by(self, book: Book) -> list[Book]:
        return [self.books[id_] for id_ in book.uses if id_ in self.books and id_ != book.id]

    def entry(self, key: str) -> Entry:
        book, _, id_ = key.partition("/")
        return self.books[book].entries[id_]

    def find_entry(self, key: str) -> Entry | None:
        book, _, id_ = key.partition("/")
        return self.books[book].entries.get(id_) if book in self.books else None

    def calculator(self, key: str) -> Calculator:
        book, _, id_ = key.partition("/")
        return self.mechanics[book].calculators[id_]

    @cached_property
    def listings(self) -> dict[str, Listing]:
        """Every list, by its key."""
        found = (Listing(id_, (b, *self.used_by(b))) for b in self.books.values() for id_ in b.lists)
        return {listing.key: listing for listing in found}

    def find(self, typed: str, book: Book, page: str = "") -> tuple[Target, str]:
        """What is named, and the words that stand for it where the link has no label."""
        typed = " ".join(typed.split())
        if entries := self.named(typed, book):
            sense = _SENSE.fullmatch(typed)
            is_sense = sense and make_id(sense[2]) == entries[0].category_id and "(" not in entries[0].name
            return self._only(typed, entries), sense[1] if sense and is_sense else typed
        if embed := _EMBED.fullmatch(typed):
            return self._embed(embed[1].lower(), embed[2], book), typed
        other, name = self._in_book(typed, book)
        if name != typed and (entries := self.named(name, other)):
            return self._only(name, entries), name
        path, _, heading = typed.partition("#")
        if found := self._page(path.strip() or page, book):
            label = " › ".join(filter(None, [posixpath.basename(path.strip()), heading.strip().lstrip("^")]))
            return self._heading(found, heading.rpartition("#")[2].strip()), label
        if file := self._files.get(path):
            return FileTarget(file, heading.strip()), posixpath.basename(path)
        return Unknown(typed, f'"{typed}" is not an entry or a page. {self._mend(name, other)}'), typed

    def _in_book(self, typed: str, book: Book) -> tuple[Book, str]:
        first, slash, rest = typed.partition("/")
        named = next((other for other in self.books.values() if fold(other.id) == fold(first)), None)
        return (named, rest.strip()) if named and slash else (book, typed)

    def named(self, name: str, book: Book) -> list[Entry]:
        """The entries that answer to a name, an alias, an id or an inflected form, in any case."""
        for source in (book, *self.used_by(book)):
            if found := self._names_of(source).get(fold(name)):
                return found
        if sense := _SENSE.fullmatch(name):
            wanted = make_id(sense[2])
            return [entry for entry in self.named(sense[1], book) if entry.category_id == wanted]
        if book.id not in self._matchers:
            self._matchers[book.id] = Matcher(book, self.used_by(book), by_hand=True)
        whole = (match for match in self._matchers[book.id].find(name) if match[:2] == (0, len(name)))
        return [self.entry(key) for match in whole for key in match.senses]

    def _names_of(self, book: Book) -> dict[str, list[Entry]]:
        if book.id not in self._names:
            ranks: list[dict[str, list[Entry]]] = [{}, {}, {}]
            # Of the senses of a name, the one with the plain id comes first.
            for entry in sorted(book.entries.values(), key=lambda entry: entry.id != make_id(entry.name)):
                for rank, names in zip(
                    ranks, [(entry.id, *entry.was), entry.aliases, (entry.name,)], strict=True
                ):
                    for name in set(map(fold, names)):
                        rank.setdefault(name, []).append(entry)
            self._names[book.id] = ranks[0] | ranks[1] | ranks[2]
        return self._names[book.id]

    @staticmethod
    def _only(typed: str, entries: list[Entry]) -> Entry | Unknown:
        if owners := [entry for entry in entries if len(entries) == 1 or entry.id == fold(typed)]:
            return owners[0]
        if len({entry.category for entry in entries}) == len(entries) and len({e.name for e in entries}) == 1:
            return entries[0]
        ids = " or ".join(f"[[{entry.id}|{typed}]]" for entry in entries[:3])
        return Unknown(typed, f'"{typed}" names more than one entry. Write {ids}.')

    def _mend(self, name: str, book: Book) -> str:
        if (name, book.id) not in self._mends:
            self._mends[name, book.id] = self._guess(name, book)
        return self._mends[name, book.id]

    def _guess(self, name: str, book: Book) -> str:
        elsewhere = next((b for b in self.books.values() if fold(name) in self._names_of(b)), None)
        if elsewhere:
            return f'Did you mean "{elsewhere.id}/{name}"?'
        guess = None
        if len(self._mends) < _MOST_GUESSES:
            near = (entry for source in (book, *self.used_by(book)) for entry in source.entries.values())
            names = [known for entry in near for known in (entry.name, *entry.aliases)]
            guess = nearest(name, names + [page.title for page in book.pages])
        return f'Did you mean "{guess}"?' if guess else "Add it to the glossary, or remove the brackets."

    @cached_property
    def _files(self) -> dict[str, str]:
        """Files by each ending of their path. The one nearest the top wins."""
        deepest_first = sorted(self.files, key=lambda file: (file.count("/"), file), reverse=True)
        return {file.split("/", n)[-1]: file for file in deepest_first for n in range(file.count("/") + 1)}

    @cached_property
    def _pages(self) -> dict[str, list[tuple[str, Page]]]:
        """Pages by each ending of their path, and then by title and alias, as Obsidian finds notes."""
        by_path: dict[str, list[tuple[str, Page]]] = {}
        by_title: dict[str, list[tuple[str, Page]]] = {}
        for book in self.books.values():
            for page in book.pages:
                for path in (posixpath.splitext(page.path)[0], page.path, page.file):
                    steps = fold(path).split("/")
                    for start in range(len(steps)):
                        by_path.setdefault("/".join(steps[start:]), []).append((book.id, page))
            # A page that has been retitled takes no links from one that has always had its title.
            for page in sorted(book.pages, key=lambda page: bool(page.former_title)):
                for name in (page.title, *page.aliases):
                    by_title.setdefault(fold(name), []).append((book.id, page))
            for page in book.pages:
                if page.former_title:
                    by_title.setdefault(fold(page.former_title), []).append((book.id, page))
        return {name: by_path.get(name, []) + by_title.get(name, []) for name in by_path | by_title}

    def _page(self, typed: str, book: Book) -> Page | None:
        found = self._pages.get(fold(typed).removeprefix("./").lstrip("/"), [])
        exact = (page for _, page in found if page.path == typed)
        own = (page for id_, page in found if id_ == book.id)
        return next(exact, None) or next(own, None) or (found[0][1] if found else None)

    def _heading(self, page: Page, typed: str) -> Target:
        if typed.startswith("^"):
            typed = next((each.title for each in page.headings if each.id_words.endswith(typed)), typed)
        if not typed or typed.startswith("^"):
            return next((entry for entry in page.entries if entry.heading == WHOLE_PAGE), PageTarget(page))
        wanted = make_id(typed)
        if entry := next(
            (entry for entry in page.entries if wanted in (entry.id, make_id(entry.name))), None
        ):
            return entry
        for index, heading in enumerate(page.headings):
            if wanted in (make_id(heading.title), make_id(heading.id_words) or None, heading.id):
                return next(
                    (entry for entry in page.entries if entry.heading == index), PageTarget(page, index)
                )
        titles = [heading.title for heading in page.headings] or [entry.name for entry in page.entries]
        return Unknown(typed, f'"{typed}" is not a heading of {page.file}. {suggest(typed, titles)}')

    def _list(self, typed: str, book: Book) -> Target:
        category, pairs = split_pairs(typed)
        owner, name = self._in_book(category, book)
        keys = (f"{source.id}/{make_id(name)}" for source in (owner, *self.used_by(owner)))
        if not (key := next((key for key in keys if key in self.listings), None)):
            known = [each.category.name if each.book is book else each.key for each in self.listings.values()]
            return Unknown(
                category, f'"{category}" is not a category with fields. {suggest(category, known)}'
            )
        try:
            checked_query(self.listings[key], pairs)
        except QuestionError as error:
            return Unknown(category, str(error))
        return Embed("list", key, urlencode(pairs))

    def _embed(self, kind: str, typed: str, book: Book) -> Target:
        if kind == "list":
            return self._list(typed, book)
        owner, name = self._in_book(typed, book)
        if kind == "card":
            entries = self.named(typed, book) or self.named(name, owner)
            found = (
                self._only(name, entries)
                if entries
                else Unknown(typed, f'"{typed}" is not an entry. {self._mend(name, owner)}')
            )
            return Embed(kind, found.key) if isinstance(found, Entry) else found
        embeds = {
            f"{calculator.key}/{table}".rstrip("/"): Embed(kind, calculator.key, table)
            for mechanics in self.mechanics.values()
            for calculator in mechanics.calculators.values()
            for table in (calculator.tables if kind == "table" else [""])
            if kind != "planner" or calculator.has_planner
        }
        spellings = [f"{source.id}/{typed}" for source in (book, *self.used_by(book))] + [typed]
        if key := next((key for key in spellings if key in embeds), None):
            return embeds[key]
        return Unknown(typed, f'"{typed}" is not a {kind}. {suggest(typed, embeds)}')
