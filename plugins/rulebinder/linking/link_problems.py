"""What is wrong with a book's links, found from its source so that each warning has its line."""

from collections.abc import Iterator

from rulebinder.linking.targets import Targets, Unknown
from rulebinder.model.books import Book
from rulebinder.model.entries import Entry, Text
from rulebinder.model.markdown import HAND_LINK, without_code
from rulebinder.model.names import APOSTROPHES, fold
from rulebinder.model.problems import Place, Problems


def texts_of(book: Book) -> Iterator[tuple[Text, str]]:
    """Each piece of a book's Markdown once, with the page that it is shown on."""
    if book.credit:
        yield book.credit, ""
    for page in book.pages:
        yield page.body, page.path
    for entry in book.entries.values():
        in_page = entry.text if entry.heading is not None and entry.place.path.endswith(entry.page) else None
        yield from ((text, entry.page) for text in entry.texts() if text is not in_page)


def place_in(text: Text, offset: int) -> Place:
    return Place(text.place.path, text.place.line + text.source.count("\n", 0, offset))


def check_hand_links(book: Book, targets: Targets, problems: Problems) -> None:
    for text, page in texts_of(book):
        for link in HAND_LINK.finditer(without_code(text.source)) if "[[" in text.source else ():
            is_escaped = text.source[link.start() - 1 : link.start()] == "\\"
            if (
                is_escaped
                or text.source[link.end() : link.end() + 1] == "("
                or link["target"] in ("TOC", "_TOC_")
            ):
                continue
            target, _ = targets.find(link["target"], book, page)
            if isinstance(target, Unknown):
                problems.warn(place_in(text, link.start()), target.message, "unknown-link")


def check_shared_names(book: Book, problems: Problems) -> None:
    def key(name: str) -> str:
        if book.any_case:
            return fold(name)
        return name if name.isascii() else "".join("'" if c in APOSTROPHES else c for c in name)

    entries = [entry for entry in book.entries.values() if entry.link != "manual"]
    names: dict[str, Entry] = {}
    for entry in entries:
        if (other := names.setdefault(key(entry.name), entry)) is not entry:
            problems.warn(
                entry.place,
                f'"{entry.name}" is also the name of the entry at {other.place}, so it links to neither. '
                'Give one of them "link: manual".',
                "shared-name",
            )
    aliases: dict[str, Entry] = {}
    for entry in entries:
        for alias in entry.aliases:
            if key(alias) not in names and (other := aliases.setdefault(key(alias), entry)) is not entry:
                problems.warn(
                    entry.place,
                    f'"{alias}" is an alias of both "{entry.name}" and "{other.name}" at {other.place}, '
                    "so it links to neither. Keep it on one.",
                    "shared-name",
                )
