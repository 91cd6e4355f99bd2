"""What is wrong with a book's links, found from its source so that each warning has its line."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from rulebinder.linking.targets import Targets, Unknown
from rulebinder.model.books import Book
from rulebinder.model.entries import Entry, Text
from rulebinder.model.names import APOSTROPHES, fold
from rulebinder.model.problems import Place, Problems
from rulebinder.sources.files import decode
from rulebinder.text.source import HAND_LINK, without_code

_WORD = re.compile(r"\w+")
_MOST_BLANK_LINES = 8


def texts_of(book: Book) -> Iterator[tuple[Text, str]]:
    """Each piece of a book's Markdown once, with the page that it is shown on."""
    if book.credit:
        yield book.credit, ""
    for page in book.pages:
        yield page.body, page.path
    for entry in book.entries.values():
        in_page = entry.text if entry.heading is not None and entry.place.path.endswith(entry.page) else None
        yield from ((text, entry.page) for text in entry.texts() if text is not in_page)


def place_in(text: Text, offset: int, root: Path) -> Place:
    """The line of its file that holds a spot of a text. `root` is the folder of mkdocs.yml."""
    source, (path, first) = text.source, text.place
    lines = _lines(root / path)
    counted = first + source.count("\n", 0, offset)
    line = source[source.rfind("\n", 0, offset) + 1 :].partition("\n")[0].strip()
    if counted <= len(lines) and line in lines[counted - 1]:
        return Place(path, counted)
    # YAML folds lines and a quoted cell holds several, so the text's words are followed through the file.
    number, column = first - 1, 0
    for word in _WORD.finditer(source):
        for ahead in range(number, min(number + _MOST_BLANK_LINES, len(lines))):
            if (found := lines[ahead].find(word[0], column if ahead == number else 0)) >= 0:
                number, column = ahead, found + len(word[0])
                break
        if word.end() > offset:
            break
    return Place(path, number + 1)


def line_with(word: str, start: Place, root: Path) -> Place:
    """The first line, from a place on, that holds a word outside a comment."""
    lines = _lines(root / start.path)
    pattern = re.compile(rf"[^#]*(?<![\w-]){re.escape(word)}(?![\w-])", re.I)
    numbers = (n for n in range(start.line, len(lines) + 1) if pattern.match(lines[n - 1]))
    return Place(start.path, next(numbers, start.line))


def _lines(file: Path) -> list[str]:
    return _read_lines(file, file.stat().st_mtime_ns) if file.is_file() else []


@lru_cache(maxsize=16)
def _read_lines(file: Path, _modified: int) -> list[str]:
    return (decode(file.read_bytes(), file.name, Problems()) or "").split("\n")


def check_hand_links(book: Book, targets: Targets, root: Path, problems: Problems) -> None:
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
                problems.warn(place_in(text, link.start(), root), target.message, "unknown-link")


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
