"""Sets a book's text as nodes: entries as the site sets them, and calculators as their tables."""

from collections.abc import Iterator

from rulebinder.binder import Binder
from rulebinder.engine.calculators import Calculator, Option, Phrase, Table
from rulebinder.engine.lists import OpenOption, formula, open_options, terms_of_picking
from rulebinder.engine.tables import tables_for_print
from rulebinder.language import Words
from rulebinder.linking.linker import Linker, Passage
from rulebinder.linking.prose import Prose, summary
from rulebinder.model.books import Book
from rulebinder.model.entries import Entry, Text
from rulebinder.model.problems import Place
from rulebinder.pdf.blocks import BlockReader, aside
from rulebinder.pdf.derived_tables import derived_table
from rulebinder.pdf.elements import Element
from rulebinder.pdf.inlines import PrintContext, breakable
from rulebinder.pdf.nodes import Inline, Node, node
from rulebinder.pdf.origins import Origin
from rulebinder.pdf.run_in import dotted, needing, run_in, run_on


def badges(entry: Entry) -> list[str]:
    return [breakable(badge) for badge in (entry.category, *entry.tags) if badge]


class EntryPrinter:
    """`words` are those of the book being printed, also for an entry that it borrows from another."""

    def __init__(self, binder: Binder, book: Book, prose: Prose, context: PrintContext) -> None:
        self.binder, self.prose, self.context, self.words = binder, prose, context, Words(book)
        self._linkers: dict[str, Linker] = {}
        self._embedding = False

    def linker(self, book: str) -> Linker:
        if book not in self._linkers:
            self._linkers[book] = Linker(self.binder.books[book], self.binder.targets, self.prose)
        return self._linkers[book]

    def reader(self, text: Text, page: str) -> BlockReader:
        return BlockReader(self.context, Origin(text, self.binder.settings.root, page), self._special)

    def text(
        self, phrase: Phrase | None, entry: Entry, passage: Passage, *, cites: bool = True
    ) -> list[Node]:
        if not phrase:
            return []
        linker = self.linker(entry.book)
        if isinstance(phrase, str):
            markup, phrase = linker.phrase(phrase, passage), Text(phrase, entry.place)
        else:
            markup = linker.block(phrase, passage)
        reader = self.reader(phrase, entry.page)
        reader.cites = cites
        return reader.read(markup)

    def note_source(self, words: str, place: Place) -> None:
        """For words that are set without being read as Markdown, in case a font lacks one of their letters."""
        self.context.origins.append(Origin(Text(words, place), self.binder.settings.root))

    def start(self, entry: Entry) -> Passage:
        self.context.references.start_passage(entry.key)
        self.note_source(" ".join([entry.name, *entry.aliases, *badges(entry)]), entry.place)
        return Passage(entry.page, entry.key)

    def anchor(self, entry: Entry) -> Node:
        references = self.context.references
        addresses = (references.address(f"#{id_}", entry.page) for id_ in (entry.id, *entry.was))
        return references.anchor(entry.key, *addresses)

    def byline(self, entry: Entry) -> list[Node]:
        also = breakable(self.words("also", names=", ".join(entry.aliases))) if entry.aliases else None
        return [node("byline", badges=badges(entry), also=also)] if also or badges(entry) else []

    def body(self, entry: Entry, *, tables: bool = True) -> list[Node]:
        """All of an entry that stands under its name."""
        passage = self.start(entry)
        definition = self.text(entry.definition, entry, passage)
        text = self.text(entry.text, entry, passage)
        blocks = [node("lead", definition)] if definition and entry.rule else definition
        blocks += [*text, *self._mechanics(entry, passage)]
        for calculator in self.binder.mechanics[entry.book].calculators.values() if tables else ():
            if calculator.entry.id == entry.id:
                blocks += self.tables(calculator)
        return blocks + self._asides(entry, passage)

    def brief(self, entry: Entry) -> list[Node]:
        """What an entry's card opens with."""
        return self.text(summary(entry), entry, self.start(entry))

    def _asides(self, entry: Entry, passage: Passage) -> list[Node]:
        return [
            node(
                "aside", run_in([node("tag", [self.words(kind)])], self.text(note, entry, passage)), kind=kind
            )
            for kind, notes in (("ruling", entry.rulings), ("gap", entry.gaps))
            for note in notes
        ]

    def _mechanics(self, entry: Entry, passage: Passage) -> Iterator[Node]:
        mechanics = self.binder.mechanics[entry.book]
        if option := mechanics.rules.get(entry.id):
            if terms := terms_of_picking(option, self.binder.books[entry.book].entries):
                yield node("par", [node("strong", [terms])])
            yield from self._list(
                "requirements", [self.text(r.phrase, entry, passage) for r in option.requires]
            )
            yield from self._list("benefits", list(self._benefits(option, passage)))
        if query := mechanics.lists.get(entry.id):
            items = [self._open_option(found, entry, passage) for found in open_options(query)]
            yield from self._list("options_here", items or [[node("par", [self.words("no_options")])]])

    def _list(self, word: str, items: list[list[Node]]) -> Iterator[Node]:
        if items:
            yield node("label", [node("tag", [self.words(word)])])
            yield node("list", (node("item", blocks) for blocks in items), style=None, start=1, part=word)

    def _benefits(self, option: Option, passage: Passage) -> Iterator[list[Node]]:
        for benefit in option.benefits:
            blocks = self.text(benefit.text, option.entry, passage)
            if benefit.bonus:
                blocks = run_in([node("tag", [self.words("bonus")])], blocks)
            if amount := formula(option, benefit):
                blocks = run_on(blocks, [node("amount", [amount])])
            if benefit.when:
                why = self.text(benefit.when.phrase, option.entry, passage)
                blocks = needing(blocks, run_in([f"{self.words('needs')}:"], why))
            yield blocks

    def _open_option(self, found: OpenOption, entry: Entry, passage: Passage) -> list[Node]:
        name: list[Inline] = [
            self.context.references.link(found.entry.key, [node("strong", [found.entry.name])])
        ]
        name += [" ", node("tag", [self.words("limited")])] if found.is_limited else []
        needs = dotted([self.text(need, entry, passage) for need in found.needs])
        return needing([node("par", name)], needs)

    def tables(self, calculator: Calculator) -> list[Node]:
        blocks = [self.table(calculator, table) for table in tables_for_print(calculator)]
        if budget := calculator.budget:
            limit = calculator.wording.amount(budget.limit.tree)
            blocks.insert(
                0, node("par", [node("strong", [self.words("fact_is", label=budget.label, value=limit)])])
            )
        return blocks

    def table(self, calculator: Calculator, table: Table) -> Node:
        entry = calculator.entry
        passage = Passage(entry.page, entry.key)
        return derived_table(
            calculator, table, self.context, lambda text, cites: self.text(text, entry, passage, cites=cites)
        )

    def _special(self, element: Element, reader: BlockReader) -> list[Node]:
        key = element.get("data-print-entry") or element.get("data-of")
        book, _, id_ = key.partition("/")
        owner, kind = self.binder.books.get(book), element.get("data-embed")
        if owner and id_ in owner.entries and kind in ("", "card"):
            entry = owner.entries[id_]
            return self._card(entry) if kind else self._section(entry, element, reader)
        if not owner or not (calculator := self.binder.mechanics[book].calculators.get(id_)):
            return reader.blocks(element.children)
        if table := calculator.tables.get(element.get("data-table")):
            return [self.table(calculator, table)]
        # What a planner knows is in the tables at its rule.
        if kind == "planner":
            return [node("par", [self.context.references.link(calculator.entry.key, [calculator.title])])]
        return self.tables(calculator)

    def _card(self, entry: Entry) -> list[Node]:
        title: list[Inline] = [self.context.references.link(entry.key, [entry.name])]
        if self._embedding:
            return [node("par", title)]
        self._embedding = True
        passage = Passage(entry.page, entry.key)
        with self.context.references.aside():
            blocks = [*self.text(summary(entry), entry, passage), *self._mechanics(entry, passage)]
        self._embedding = False
        return [aside("box", title, blocks)]

    def _section(self, entry: Entry, element: Element, reader: BlockReader) -> list[Node]:
        """An entry that is a section of a Markdown page. Its first child holds the heading, if it has one."""
        reader.waiting.append(self.anchor(entry))
        heading = reader.blocks(element.children[:1])
        passage = self.start(entry)
        definition = self.text(entry.definition, entry, passage)
        lead = [node("lead", definition)] if definition else []
        return [*heading, *lead, *reader.blocks(element.children[1:]), *self._asides(entry, passage)]
