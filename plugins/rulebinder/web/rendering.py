"""Renders every entry and page of a site as HTML, and keeps what an edit hasn't touched."""

from collections.abc import Callable, Hashable
from html import escape
from typing import TypeVar

from rulebinder.engine.calculators import Calculator
from rulebinder.linking.embeds import Embed, fill
from rulebinder.linking.linker import Mention, Passage
from rulebinder.model.books import Book, Page
from rulebinder.model.entries import Entry
from rulebinder.model.lists import Listing
from rulebinder.model.memo import Memo
from rulebinder.presentation.lists import ListWording
from rulebinder.presentation.reading import Reading
from rulebinder.presentation.roll_tables.catalog import ListedTable, tables_in
from rulebinder.search.documents import PageText, page_text
from rulebinder.text.sections import CutPage, Section
from rulebinder.text.tree import parse, select
from rulebinder.web.backlinks import Source, first_mentions, source
from rulebinder.web.calculators import calculator_html
from rulebinder.web.entries import EntryView, view_entry
from rulebinder.web.templating import macros

T = TypeVar("T")


class Rendering:
    """`views` are by entry key, `bodies`, `texts` and `sources` by a page's path."""

    def __init__(self, reading: Reading, memo: Memo) -> None:
        self.reading, self._memo = reading, memo
        self.views: dict[str, EntryView] = {}
        self.bodies: dict[str, str] = {}
        self.texts: dict[str, PageText] = {}
        self.sources: dict[str, list[Source]] = {}
        self._page_tables: dict[str, list[ListedTable]] = {}
        books = reading.targets.books
        self._rules = {id_: memo.get(("rules", id_), _rules(book), object) for id_, book in books.items()}
        for book in books.values():
            self._render(book)

    def _kept(self, slot: Hashable, inputs: object, make: Callable[[], T]) -> T:
        """What had a problem is made again each time, so that the problem is told again."""
        problems = self.reading.problems
        before = len(problems)
        made = self._memo.get(slot, (self.reading.names, inputs), make)
        if len(problems) > before:
            self._memo.get(slot, None, lambda: None)
        return made

    def _render(self, book: Book) -> None:
        in_pages = {entry.id for page in book.pages if not page.is_chapter for entry in page.entries}
        for entry in book.entries.values():
            if entry.id not in in_pages:
                self._view(entry)
        for page in book.pages:
            if page.is_chapter:
                url = self.reading.settings.url(page.path)
                self.bodies[page.path] = self._link(book, page, self.reading.cut(page), url)
        for calculator in self.reading.targets.mechanics[book.id].calculators.values():
            self.calculator(calculator)

    def _view(self, entry: Entry, section: Section | None = None) -> None:
        mechanics = self.reading.targets.mechanics[entry.book]
        is_compiled = entry.id in mechanics.rules or entry.id in mechanics.lists
        children = [child.key for child in self.reading.children.get(entry.key, ())]
        inputs = entry, section, children, is_compiled and self._rules[entry.book]
        self.views[entry.key] = self._kept(
            entry.key, inputs, lambda: view_entry(entry, self.reading, section)
        )

    def link_page(self, book: Book, page: Page, markup: str, url: str) -> str:
        """Links the HTML that the host has made of a Markdown page. A mark stays at the foot of each entry."""
        cut = self.reading.cut(page, markup)
        ids = {element.id for element in select(parse(markup), "[id]")} if cut.sections else set()
        openings = {}
        for entry in page.entries:
            if section := cut.sections.get(entry.id):
                self._view(entry, section)
                anchor = "" if entry.anchor in ids else f' id="{escape(entry.anchor)}"'
                heading = self.reading.linker(book.id).link(section.heading, Passage(page.path, entry.key))
                former = macros("entries").former_ids(entry)
                if entry.id != entry.anchor and entry.id not in ids:
                    former = f'<span id="{escape(entry.id)}"></span>{former}'
                openings[entry.key] = f'<section data-entry="{escape(entry.key)}"{anchor}>{former}{heading}'

        def put_back(embed: Embed) -> str:
            """At once, so that the site's other plugins find the entry's words in the page."""
            if embed.kind != "section":
                return embed.mark
            return f"{openings[embed.key]}{fill(self.views[embed.key].body, put_back)}{embed.mark}</section>"

        return fill(self._link(book, page, cut, url), put_back)

    def _link(self, book: Book, page: Page, cut: CutPage, url: str) -> str:
        """Links what a page says outside its entries, and notes it as a source of backlinks, heading by heading."""
        passage = Passage(page.path)
        linked = self.reading.linker(book.id).link(cut.frame, passage)
        self.texts[page.path] = page_text(book, page, url, linked)
        self._page_tables[page.path] = tables_in(linked, url)
        under: dict[str, list[Mention]] = {}
        for mention in passage.mentions:
            under.setdefault(mention.heading.id, []).append(mention)
        self.sources[page.path] = []
        for id_, mentions in under.items():
            title = mentions[0].heading.title if id_ else ""
            name = page.title if title in ("", page.title) else f"{page.title} › {title}"
            self.sources[page.path].append(
                source(name, f"{url}#{id_}" if title else url, first_mentions(mentions))
            )
        return linked

    def view_the_rest(self) -> None:
        """Entries whose page the host didn't render, or whose heading it didn't keep, still need cards."""
        for book in self.reading.targets.books.values():
            for entry in book.entries.values():
                if entry.key not in self.views:
                    self._view(entry)

    def list_wording(self, listing: Listing) -> ListWording:
        """What its entries mention is known once every page is linked."""
        return ListWording(listing, self.reading, lambda entry: self.views[entry.key].uses)

    def roll_tables(self) -> list[ListedTable]:
        """Those of every page and entry, once all are rendered."""
        tables = [table for path in sorted(self._page_tables) for table in self._page_tables[path]]
        for book in self.reading.targets.books.values():
            for entry in book.entries.values():
                tables += tables_in(self.views[entry.key].body, entry.url, entry)
        return tables

    def calculator(self, calculator: Calculator) -> str:
        inputs = self._rules[calculator.entry.book]
        return self._kept(
            ("calculator", calculator.key), inputs, lambda: calculator_html(calculator, self.reading)
        )


def _rules(book: Book) -> object:
    """All that a book's compiled rules are made from."""
    rules = [(entry.id, entry.rule) for entry in book.entries.values() if entry.rule]
    has_category = any(rule.calculator and rule.calculator.category for _, rule in rules)
    records = has_category and [(e.id, e.category, e.fields) for e in book.entries.values()]
    return book.facts, rules, book.categories, records
