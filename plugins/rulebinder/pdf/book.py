"""Puts a book in order: its chapters, its contents, the glossary and the index."""

from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import groupby
from pathlib import PurePosixPath
from statistics import median

from rulebinder.linking.linker import Passage
from rulebinder.model.books import Book, Page
from rulebinder.model.entries import WHOLE_PAGE, Entry
from rulebinder.model.names import fold, initial, make_id, sort_key, suggest
from rulebinder.model.problems import Place
from rulebinder.pdf.contents import contents_of, headings_of
from rulebinder.pdf.entries import EntryPrinter, badges
from rulebinder.pdf.inlines import breakable
from rulebinder.pdf.keep_together import kept_together
from rulebinder.pdf.nodes import LETTERS_TO_A_PAGE, Inline, Node, node, size_of, text_of, walk
from rulebinder.pdf.run_in import run_in, run_on


def book_parts(book: Book, printer: EntryPrinter) -> Node:
    chapters = _without_bare_titles(_chapters(book, printer))
    contents = contents_of(chapters)
    for chapter in chapters:
        chapter["c"] = kept_together(chapter["c"])
    sizes = [size_of(chapter["c"]) for chapter in chapters]
    glossary = _glossary(book, printer)
    entries = [entry for entry, _ in glossary]
    blocks = [
        block
        for letter, filed in groupby(
            (pair for pair in glossary if pair[1]), lambda pair: initial(pair[0].name)
        )
        for block in (node("letter", [letter]), *(block for _, each in filed for block in each))
    ]
    references = printer.context.references
    front = references.anchor(references.address("", book.glossary_path or "glossary.md"))
    index = _index(entries, printer)
    back_matter = [name for name, part in (("glossary", blocks), ("index", index)) if part]
    contents += ({"title": printer.words(name), "level": 1, "to": f"#{name}"} for name in back_matter)
    return {
        "chapters": chapters,
        # Were each of many short chapters to open a page, the book would be mostly blank.
        "run_on": bool(sizes) and median(sizes) < 2.5 * LETTERS_TO_A_PAGE,
        # Of each chapter, then of the glossary with the index.
        "sizes": [*sizes, size_of(blocks) + 150 * len(entries)] if entries else sizes,
        "contents": contents,
        "glossary": blocks,
        "glossary_anchor": front,
        "index": index,
    }


def _printed_pages(book: Book, printer: EntryPrinter) -> list[Page]:
    prefix = book.folder + "/" if book.folder else ""
    names = {page.file.removeprefix(prefix): page for page in book.pages}
    skipped: set[str] = set()
    for typed in book.print.skip:
        pattern = typed.source.removeprefix("./").removeprefix(prefix).rstrip("/")
        found = {n for n in names if n == pattern or fnmatchcase(n, pattern) or n.startswith(pattern + "/")}
        if not found:
            message = f'"{typed.source}" is not a page of this book. {suggest(pattern, names)}'
            printer.context.problems.error(typed.place, message)
        skipped |= found
    return [page for name, page in names.items() if name not in skipped]


def _chapters(book: Book, printer: EntryPrinter) -> list[Node]:
    """Pages in a row that are each one entry of a category make one chapter.

    A page just before them that holds only a title names that chapter.
    """
    entries = book.entries.values()
    counts = Counter(entry.page for entry in entries)
    categories = {e.page: e.category for e in entries if e.heading in (WHOLE_PAGE, 0) and counts[e.page] == 1}
    chapters: list[Node] = []
    for category, group in groupby(_printed_pages(book, printer), lambda page: categories.get(page.path)):
        pages = list(group)
        run = [_chapter(page, book, printer) for page in pages]
        if not category or len(run) == 1:
            chapters += run
            continue
        if not chapters or chapters[-1]["c"]:
            name = _plural(category, pages[0])
            chapters.append(node("chapter", [], title=[breakable(name)], name=name))
        chapters[-1]["c"] = [block for each in run for block in _as_section(each)]
        chapters[-1]["entries"] = len(run)
    return chapters


def _plural(category: str, page: Page) -> str:
    """The category's name, with the ending that its pages' folder gives it: "Town" in towns/ is "Towns"."""
    folder = PurePosixPath(page.file).parent.name.lower()
    ending = folder.removeprefix(category.lower())
    return category + ending if ending != folder and ending.isalpha() and len(ending) <= 2 else category


def _without_bare_titles(chapters: list[Node]) -> list[Node]:
    """A link to a page that holds only a title leads to the chapter after it."""
    kept: list[Node] = []
    anchors: list[Inline] = []
    for chapter in chapters:
        if chapter["c"] or chapter.get("has_entries"):
            kept.append(chapter | {"title": [*anchors, *chapter["title"]]})
            anchors = []
        else:
            anchors += (
                each for each in walk(chapter["title"]) if isinstance(each, dict) and each["t"] == "anchor"
            )
    if kept:
        kept[-1]["c"] += anchors
    return kept


def _as_section(chapter: Node) -> list[Node]:
    for top in headings_of(chapter):
        top["level"] = min(top["level"] + 1, 6)
    return [node("heading", chapter["title"], level=2), *chapter["c"]]


def _chapter(page: Page, book: Book, printer: EntryPrinter) -> Node:
    references = printer.context.references
    references.start_passage()
    references.chapter += 1
    printer.note_source(page.title, Place(page.body.place.path))
    anchor = references.anchor(references.address("", page.path))
    reader = printer.reader(page.body, page.path)
    blocks = reader.read(
        printer.reading.linker(book.id).link(printer.reading.cut(page).frame, Passage(page.path))
    )
    # A front page without a title is named after its file, and "Index" is something else in a book.
    is_untitled = page.title.lower() in ("index", "readme") and page.title not in page.body.source
    title: list[Inline] = [breakable(book.title if is_untitled else page.title)]
    levels = [block["level"] for block in blocks if block["t"] == "heading"]
    top = 1
    if blocks and blocks[0]["t"] == "heading" and (levels[0] == 1 or levels[0] < min(levels[1:], default=0)):
        top, title = levels[0], blocks.pop(0)["c"]
    for block in blocks:
        if block["t"] == "heading":
            block["level"] = max(block["level"] - top + 1, 2)
    for entry in page.entries if page.is_chapter else ():
        level = min(2 + (entry.rule.depth if entry.rule else 0), 6)
        blocks.append(node("heading", [printer.anchor(entry), breakable(entry.name)], level=level))
        blocks += printer.byline(entry) + _under(level, printer.body(entry))
    return node(
        "chapter", blocks, title=[anchor, *title], name=text_of(title).strip(), has_entries=bool(page.entries)
    )


def _under(level: int, blocks: list[Node]) -> list[Node]:
    """An entry's text, with no heading in it that outranks the entry's own."""
    return [
        block | {"level": min(max(block["level"], level + 1), 6)} if block["t"] == "heading" else block
        for block in blocks
    ]


def _glossary(book: Book, printer: EntryPrinter) -> list[tuple[Entry, list[Node]]]:
    """Every entry of the book, and those of other books that it mentions: paper can't follow a link to them."""
    references = printer.context.references
    found: dict[str, tuple[Entry, list[Node]]] = {}
    keys = [entry.key for entry in book.entries.values()]
    pages = {page.path for page in book.pages}
    while waiting := [key for key in dict.fromkeys([*keys, *references.mentioned]) if key not in found]:
        for entry in map(printer.binder.targets.entry, waiting):
            found[entry.key] = (entry, _glossary_entry(entry, book, pages, printer))
    return sorted(found.values(), key=lambda pair: _order(pair[0].name))


def _glossary_entry(entry: Entry, book: Book, pages: set[str], printer: EntryPrinter) -> list[Node]:
    references = printer.context.references
    name: list[Inline] = [breakable(entry.name)]
    notes = badges(entry) + ([printer.binder.books[entry.book].title] if entry.book != book.id else [])
    opening: list[Inline] = [node("name", name)]
    if notes:
        opening += [" ", node("badges", badges=notes)]
    if references.has(entry.key):
        # Records come by the hundred and have no definition to repeat. The index leads to them.
        if entry.fields or (make_id(entry.category or "") in book.record_categories and not entry.definition):
            return []
        # The opening of a rule that has no definition would say again what is in its chapter.
        brief = printer.brief(entry) if entry.definition or not entry.rule else []
        brief = brief if entry.definition else _first_paragraph(brief)
        return [
            node("entry", run_on(run_in(opening, brief), [node("pointer", to=references.label(entry.key))]))
        ]
    anchor = printer.anchor(entry)
    is_term = entry.book == book.id and entry.page not in pages
    # An entry of a skipped chapter gets only its brief, since the author chose not to print it.
    write = printer.body if is_term else printer.brief if entry.book == book.id else printer.card
    blocks = _under(3, write(entry))
    if is_term and entry.text and not entry.definition:
        heading = node("heading", [anchor, *name], level=3)
        return kept_together([heading, *printer.byline(entry), *blocks])
    if entry.aliases:
        also = breakable(printer.words("also", names=", ".join(entry.aliases)))
        blocks = run_on(blocks, [node("also", [also])])
    first, *rest = run_in([anchor, *opening], blocks)
    return [node("entry", [first]), *kept_together(rest)]


def _first_paragraph(blocks: list[Node]) -> list[Node]:
    """It may be a list's first item. It trails off if more follows."""
    while blocks and blocks[0]["t"] in ("list", "item"):
        blocks = [*blocks[0]["c"], *blocks[1:]]
    if not blocks or blocks[0]["t"] != "par":
        return []
    is_cut = len(blocks) > 1 and not text_of(blocks[:1]).rstrip().endswith("…")
    return run_on(blocks[:1], ["…"]) if is_cut else blocks[:1]


def _index(entries: list[Entry], printer: EntryPrinter) -> list[Node]:
    lines = sorted(_index_lines(entries, printer), key=lambda line: _order(line["name"]))
    return [
        {"letter": letter, "lines": list(filed)}
        for letter, filed in groupby(lines, lambda line: initial(line["name"]))
    ]


def _index_lines(entries: list[Entry], printer: EntryPrinter) -> Iterator[Node]:
    for entry in entries:
        name, label = breakable(entry.name), printer.context.references.label(entry.key)
        yield {"name": name, "to": label, "see": None}
        for alias in dict.fromkeys(entry.aliases):
            if fold(alias) != fold(entry.name):
                yield {"name": breakable(alias), "to": label, "see": name}


def _order(name: str) -> tuple[bool, tuple[str, str]]:
    return initial(name) != "#", sort_key(name.replace("\u200b", ""))
