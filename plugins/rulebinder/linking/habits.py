"""What a book's own text shows of how it writes the names of its records, such as its charms or its gear."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from rulebinder.linking.matcher import Matcher
from rulebinder.model.books import Book
from rulebinder.model.entries import Text
from rulebinder.model.names import fold, make_id
from rulebinder.text.tree import HEADINGS, parse, remove, select, text_of

_WORD = re.compile(r"[^\W\d_]+")


class Habits(NamedTuple):
    """`emphasized` are the categories whose names the book mostly sets off: each id, and whether in bold.

    `everyday` are the one-word names, folded, that it also uses as ordinary words.
    """

    emphasized: frozenset[tuple[str, bool]] = frozenset()
    everyday: frozenset[str] = frozenset()


def habits_of(book: Book, html: Callable[[Text], str]) -> Habits:
    records = [
        entry for entry in book.entries.values() if make_id(entry.category or "") in book.record_categories
    ]
    if not records:
        return Habits()
    plain: list[str] = []
    set_off: dict[bool, list[str]] = {False: [], True: []}
    for text, _ in book.texts():
        tree = parse(html(text))
        # A table or a heading sets names off by itself, so it says nothing of the habit.
        remove(tree, ", ".join([*HEADINGS, "table"]))
        plain.append(text_of(tree))
        for element in select(tree, "em, i, strong, b"):
            # Emphasis that ends in a stop or a colon is a title, and a whole line in italics marks no one name.
            if (words := element.text())[-1:].isalpha() and "(" not in words:
                set_off[element.tag in ("strong", "b")].append(words)
    matcher = Matcher(book)

    def mentions(texts: list[str]) -> Counter[tuple[str, bool]]:
        """By category, and by whether the name is so long that it is hardly there by chance."""
        keys = (key for match in matcher.find("\n|\n".join(texts)) for key in match.senses)
        entries = (book.entries[key.partition("/")[2]] for key in keys)
        return Counter((make_id(entry.category or ""), " " in entry.name) for entry in entries)

    every = mentions(plain)
    emphasized = {
        (id_, is_bold)
        for is_bold, found in ((is_bold, mentions(texts)) for is_bold, texts in set_off.items())
        for id_ in book.record_categories
        if 2 * found[id_, True] > every[id_, True]
        or (not every[id_, True] and 2 * found[id_, False] >= every[id_, False] > 0)
    }
    counts = Counter(_WORD.findall("\n".join(plain)))
    names = {fold(entry.name) for entry in records if " " not in entry.name}
    everyday = {name for name in names if 2 * (counts[name] + counts[f"{name}s"]) > counts[name.title()]}
    return Habits(frozenset(emphasized), frozenset(everyday))
