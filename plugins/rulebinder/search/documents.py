"""What search can find: entries, the sections of pages, and tools such as calculators."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from rulebinder.linking.linker import Passage
from rulebinder.model.books import MAIN, Book, Page
from rulebinder.model.entries import Entry
from rulebinder.presentation.parts import Part, at_home, bare_html, parts_of
from rulebinder.presentation.reading import Reading
from rulebinder.search.by_field import ListCues, list_cues
from rulebinder.sources.placing import screen_path
from rulebinder.text.sentences import Prose, Stretch, read_prose

Kind = Literal["entry", "section", "calculator", "planner", "list", "page"]
# A heading that a book repeats so often says nothing by itself, and its text joins the section above.
_ROUTINE = 6
_HEADINGS_IN_A_PLACE = 2


class Document(NamedTuple):
    """`place` is the page and the headings that it stands under. `labels` are searched, but not shown.

    `mentioned` counts the links to it. A list has `cues`, by which a query filters it.
    """

    kind: Kind
    book: str
    name: str
    url: str
    sentences: tuple[str, ...] = ()
    place: tuple[str, ...] = ()
    id: str = ""
    category: str = ""
    aliases: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    was: tuple[str, ...] = ()
    mentioned: int = 0
    cues: ListCues | None = None


class PageText(NamedTuple):
    """What a page says outside its entries."""

    book: str
    title: str
    url: str
    prose: Prose


def entry_prose(parts: Iterable[Part]) -> Prose:
    """Its fields come last, so that it opens with its text."""
    return read_prose("".join(map(bare_html, sorted(at_home(parts), key=lambda part: part.shape == "stats"))))


def page_text(book: Book, page: Page, url: str, linked: str) -> PageText:
    """`linked` is the page's HTML, with its entries cut out."""
    return PageText(book.id, page.title, url, read_prose(linked) if page.is_searched else Prose([], []))


def read_documents(reading: Reading) -> list[Document]:
    """Outside a build, where no host has rendered the pages."""
    entries, pages = {}, {}
    for book in reading.targets.books.values():
        for entry in book.entries.values():
            entries[entry.key] = entry_prose(parts_of(entry, reading, Passage(entry.page, entry.key)))
        for page in book.pages:
            linked = reading.linker(book.id).link(reading.cut(page).frame, Passage(page.path))
            pages[page.path] = page_text(book, page, reading.settings.url(page.path), linked)
    return documents(reading, entries, pages)


def documents(
    reading: Reading, entries: Mapping[str, Prose], pages: Mapping[str, PageText]
) -> list[Document]:
    """`entries` are by key, and `pages` by path."""
    everything = [*entries.values(), *(page.prose for page in pages.values())]
    mentioned = Counter(key for prose in everything for key in prose.mentions)
    found: list[Document] = []
    for book in reading.targets.books.values():
        found += (_entry(entry, entries[entry.key], mentioned[entry.key]) for entry in book.entries.values())
        found += _tools(book, reading)
        own = [pages[path] for path in sorted(pages) if pages[path].book == book.id]
        repeats = Counter(stretch.title for page in own for stretch in page.prose.stretches)
        names = {entry.name for entry in book.entries.values()}
        sections = (section for page in own if page.prose.stretches for section in _sections(page, repeats))
        found += (section for section in sections if section.sentences or section.name not in names)
        of_entries = (PageText(book.id, e.name, e.url, entries[e.key]) for e in book.entries.values())
        found += _roll_tables([*own, *of_entries], found)
    return found


def _roll_tables(texts: Iterable[PageText], found: list[Document]) -> list[Document]:
    """A table that is named after its heading or its entry is found as that."""
    known = {(each.name.rstrip(": "), each.url.partition("#")[0]) for each in found}
    return [
        Document("section", text.book, name, f"{page}#{id_}", place=(text.title,))
        for text in texts
        for id_, name in text.prose.tables
        if (name, page := text.url.partition("#")[0]) not in known
    ]


def _entry(entry: Entry, prose: Prose, mentioned: int) -> Document:
    return Document(
        kind="entry",
        book=entry.book,
        name=entry.name,
        url=entry.url,
        sentences=tuple(sentence for stretch in prose.stretches for sentence in stretch.with_title),
        id=entry.id,
        category=entry.category or "",
        aliases=entry.aliases,
        keywords=entry.keywords,
        labels=(entry.category or "", *entry.tags),
        was=entry.was,
        mentioned=mentioned,
    )


def _tools(book: Book, reading: Reading) -> Iterator[Document]:
    words = reading.words[book.id]
    for calculator in reading.targets.mechanics[book.id].calculators.values():
        page, place = calculator.entry.url.partition("#")[0], (reading.pages[calculator.entry.page].title,)
        facts = (" · ".join(fact.label for fact in calculator.facts.values()),)
        kinds: list[Kind] = ["calculator", "planner"] if calculator.has_planner else ["calculator"]
        for kind in kinds:
            name = words("fact_is", label=words(kind), value=calculator.title)
            yield Document(kind, book.id, name, f"{page}#{kind}-{calculator.id}", facts, place)
    for id_, path in book.lists.items():
        name = words("list_of", category=book.categories[id_].name)
        cues = list_cues(reading.targets.listings[f"{book.id}/{id_}"])
        yield Document("list", book.id, name, reading.settings.url(path), cues=cues)
    if book.entries:
        yield Document("page", book.id, words("glossary"), reading.settings.url(book.glossary_path))
    if book.id == MAIN and (screen := screen_path(reading.targets.books.values(), reading.targets.files)):
        yield Document("page", book.id, words("screen"), reading.settings.url(screen))


def _sections(page: PageText, repeats: Counter[str]) -> Iterator[Document]:
    """The page itself, and then each of its headings."""
    above = [Stretch(0, "", page.title, [])]
    kept = [(above[0], tuple[str, ...]())]
    for at, stretch in enumerate(page.prose.stretches):
        while len(above) > 1 and above[-1].level >= stretch.level:
            above.pop()
        if at == 1 and stretch.title == page.title:
            above[0].sentences.extend(stretch.sentences)
        elif not stretch.id or not stretch.title or repeats[stretch.title] >= _ROUTINE:
            above[-1].sentences.extend(stretch.with_title)
        else:
            place = (page.title, *(each.title for each in above[1:][-_HEADINGS_IN_A_PLACE:]))
            above.append(stretch._replace(sentences=[*stretch.sentences]))
            kept.append((above[-1], place))
    for stretch, place in kept:
        url = f"{page.url}#{stretch.id}" if stretch.id else page.url
        text = tuple(stretch.sentences)
        yield Document("section", page.book, stretch.title, url, text, place, labels=place[-1:])
