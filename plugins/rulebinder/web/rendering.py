"""Renders and links every piece of a site's text, and keeps what an edit hasn't touched."""

import re
from collections.abc import Callable, Hashable
from html import escape, unescape
from typing import TypeVar

from markupsafe import Markup

from rulebinder.binder import Binder
from rulebinder.engine.calculators import Calculator
from rulebinder.language import Words
from rulebinder.linking.linker import EMBED, Linker, Mention, Passage
from rulebinder.linking.matcher import Matcher
from rulebinder.linking.prose import Prose
from rulebinder.linking.sections import sections
from rulebinder.linking.titles import titles
from rulebinder.model.books import Book, Page
from rulebinder.model.entries import Entry
from rulebinder.model.memo import Memo
from rulebinder.web.backlinks import Source, sentences, source
from rulebinder.web.calculators import calculator_html, planner_html, table_html
from rulebinder.web.entries import EntryRenderer, EntryView
from rulebinder.web.templating import macros

T = TypeVar("T")
USES = re.compile(r"<!--rulebinder-uses (\S+)-->")
"""Where a Markdown page's entry gets its backlinks, which are known only once every page is linked."""


class Rendering:
    """`views` are by entry key, `bodies` and `sources` by a page's path.

    `names` is the same object from one build to the next while the same words link to the same places.
    """

    def __init__(self, binder: Binder, prose: Prose, memo: Memo) -> None:
        self.binder, self.prose, self._memo = binder, prose, memo
        self.views: dict[str, EntryView] = {}
        self.bodies: dict[str, str] = {}
        self.sources: dict[str, list[Source]] = {}
        self.renderers: dict[str, EntryRenderer] = {}
        self.names = memo.get("names", _names(binder), object)
        self._rules = {
            id_: memo.get(("rules", id_), _rules(book), object) for id_, book in binder.books.items()
        }
        for book in binder.books.values():
            self._render(book)

    def _kept(self, slot: Hashable, inputs: object, make: Callable[[], T]) -> T:
        """What had a problem is made again each time, so that the problem is told with its present line."""
        problems = self.prose.problems
        before = len(problems)
        made = self._memo.get(slot, (self.names, inputs), make)
        if len(problems) > before:
            self._memo.get(slot, None, lambda: None)
        return made

    def _render(self, book: Book) -> None:
        targets = self.binder.targets
        matcher = self._kept(("matcher", book.id), None, lambda: Matcher(book, targets.used_by(book)))
        linker = Linker(book, targets, self.prose, matcher)
        self.renderers[book.id] = EntryRenderer(linker, self.binder.mechanics[book.id], Words(book))
        in_pages = {entry.id for page in book.pages if not page.is_chapter for entry in page.entries}
        for entry in book.entries.values():
            if entry.id not in in_pages:
                self._view(entry)
        for page in book.pages:
            if page.is_chapter:
                markup = self.prose.html(page.body, "rb-top") if page.body.source else ""
                self.bodies[page.path] = self.link_page(
                    book, page, markup, self.binder.settings.url(page.path)
                )
        for calculator in self.binder.mechanics[book.id].calculators.values():
            self.calculator(calculator)

    def _view(self, entry: Entry, section: str | None = None) -> EntryView:
        renderer = self.renderers[entry.book]
        is_compiled = entry.id in renderer.mechanics.rules or entry.id in renderer.mechanics.lists
        parts = (entry.definition, entry.text, *entry.rulings, None, *entry.gaps)
        typed = [text and (text.source, text.folder) for text in parts]
        inputs = (
            typed,
            entry.category,
            entry.tags,
            section,
            bool(entry.rule),
            is_compiled and self._rules[entry.book],
        )
        view = self.views[entry.key] = self._kept(entry.key, inputs, lambda: renderer.view(entry, section))
        return view

    def link_page(self, book: Book, page: Page, markup: str, url: str) -> str:
        """Links the HTML of a Markdown page, and marks the sections of it that are entries."""
        linker, passage, parts = self.renderers[book.id].linker, Passage(page.path), []
        for entry, heading, body in sections(page, markup):
            if not entry:
                parts.append(linker.link(heading + body, passage))
                continue
            anchor = "" if f' id="{escape(entry.id)}"' in markup else f' id="{escape(entry.id)}"'
            parts += [
                f'<section data-entry="{escape(entry.key)}"{anchor}>',
                macros("entries").former_ids(entry),
                heading,
                self._view(entry, body).body,
                f"<!--rulebinder-uses {escape(entry.key)}--></section>",
            ]
        under: dict[str, list[Mention]] = {}
        for mention in passage.mentions:
            under.setdefault(mention.heading.id, []).append(mention)
        self.sources[page.path] = [
            source(
                title if title in ("", page.title) else f"{page.title} › {title}",
                f"{url}#{id_}",
                sentences(found),
            )
            if id_ and (title := found[0].heading.title)
            else source(page.title, url, sentences(found))
            for id_, found in under.items()
        ]
        return "".join(parts)

    def view_the_rest(self) -> None:
        """Entries whose page the host didn't render, or whose heading it didn't keep, still need cards."""
        for book in self.binder.books.values():
            for entry in book.entries.values():
                if entry.key not in self.views:
                    self._view(entry)

    def calculator(self, calculator: Calculator) -> str:
        renderer = self.renderers[calculator.entry.book]
        inputs = self._rules[calculator.entry.book]
        return self._kept(
            ("calculator", calculator.key), inputs, lambda: calculator_html(calculator, renderer)
        )

    def with_embeds(self, markup: str) -> str:
        return EMBED.sub(self._embed, markup) if "data-embed" in markup else markup

    def _embed(self, spot: re.Match[str]) -> str:
        kind, key = spot["kind"], unescape(spot["key"])
        renderer = self.renderers[key.partition("/")[0]]
        if kind == "card":
            entry = self.binder.targets.entry(key)
            return str(macros("entries").card(entry, Markup(self.views[key].card), renderer.words))
        calculator = self.binder.calculator(key)
        if kind == "table":
            return table_html(calculator, unescape(spot["table"]), renderer)
        if kind == "planner":
            return planner_html(calculator, renderer, is_open=True)
        parts = [self.calculator(calculator)]
        if kind == "whole":
            parts += [planner_html(calculator, renderer, is_open=False)] if calculator.has_planner else []
            parts += [table_html(calculator, table, renderer) for table in calculator.tables]
        return "".join(parts)


def _names(binder: Binder) -> object:
    """All that decides which words link, and to where."""
    books = [
        (
            (book.id, book.language, book.uses, book.any_case, book.first_only, book.never, book.words),
            titles(book),
            [(e.id, e.name, e.aliases, e.was, e.link, e.url) for e in book.entries.values()],
            [(p.path, p.title, p.aliases, [(h.title, h.id) for h in p.headings]) for p in book.pages],
            [(c.key, list(c.tables), c.has_planner) for c in binder.mechanics[book.id].calculators.values()],
        )
        for book in binder.books.values()
    ]
    return books, binder.files, binder.settings.directory_urls


def _rules(book: Book) -> object:
    """All that a book's compiled rules are made from."""
    return book.facts, [(entry.id, entry.rule) for entry in book.entries.values() if entry.rule]
