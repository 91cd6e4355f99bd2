"""What a book's own text shows of how it writes the names of its records."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rulebinder.caching.cache import Cache, CacheJob
from rulebinder.linking.matcher import Matcher
from rulebinder.model.books import Book
from rulebinder.model.entries import Text
from rulebinder.model.memo import Memo
from rulebinder.model.names import fold
from rulebinder.text.slices import html_slices
from rulebinder.text.tree import HEADINGS, parse, remove, select, text_of

_EMPHASIS = {"italic": "em, i", "bold": "strong, b"}
_WORD = re.compile(r"[^\W\d_]+")
_STEP = "Reading the names"

_Seen = tuple[list[tuple[str, str, bool]], list[str]]
"""The mentions of records in some text, and its words that are a record's name in some form."""


class NameUsage(NamedTuple):
    """`emphasized` are the categories whose names the book mostly sets off: each id, and whether in bold.

    `everyday` are the one-word names, folded, that it also uses as ordinary words.
    """

    emphasized: frozenset[tuple[str, bool]] = frozenset()
    everyday: frozenset[str] = frozenset()


def name_usage(book: Book, html: Callable[[Text], str], kept: Cache, names: bytes, memo: Memo) -> NameUsage:
    """`names` is a digest of what the book's matcher is made from."""
    records = [entry for entry in book.entries.values() if entry.category_id in book.record_categories]
    if not records:
        return NameUsage()
    matcher = partial(memo.get, ("usage", book.id), names, lambda: Matcher(book))
    one_word = {fold(entry.name) for entry in records if " " not in entry.name}
    long_names = {
        entry.name.lower(): entry for entry in records if " " in entry.name and not entry.name.islower()
    }
    forms = {form for name in one_word for form in (name, f"{name}s", name.title())}

    def mentions(texts: list[str], how: str) -> list[tuple[str, str, bool]]:
        """With the category, and whether the name is so long that it is hardly there by chance."""
        keys = (key for match in matcher().find("\n|\n".join(texts)) for key in match.senses)
        entries = (book.entries[key.partition("/")[2]] for key in keys)
        return [(how, entry.category_id, " " in entry.name) for entry in entries]

    def in_text(text: Text) -> list[_Seen]:
        return [kept.get(_STEP, (names, each), partial(in_html, each)) for each in html_slices(html(text))]

    def in_html(markup: str) -> _Seen:
        tree = parse(markup)
        # A table or a heading sets names off by itself, so it says nothing of the usage.
        remove(tree, ", ".join([*HEADINGS, "table"]))
        found = mentions([plain := text_of(tree)], "anyhow")
        for how, tags in _EMPHASIS.items():
            # Emphasis that ends in a stop or a colon is a title, and a whole line in italics marks no one name.
            set_off = [element.text() for element in select(tree, tags)]
            found += mentions([words for words in set_off if words[-1:].isalpha() and "(" not in words], how)
            # Some books set names off in small letters, where the matcher doesn't see them.
            for entry in filter(None, map(long_names.get, set_off)):
                found += [(each, entry.category_id, True) for each in (how, "anyhow")]
        return found, [word for word in _WORD.findall(plain) if word in forms]

    jobs = [CacheJob((names, text), len(text.source), partial(in_text, text)) for text, _ in book.texts()]
    read = [seen for own in kept.get_each(_STEP, jobs) for seen in own]
    found = Counter(mention for own, _ in read for mention in own)
    counts = Counter(word for _, words in read for word in words)
    emphasized = {
        (id_, how == "bold")
        for how in _EMPHASIS
        for id_ in book.record_categories
        if 2 * found[how, id_, True] > found["anyhow", id_, True]
        or (not found["anyhow", id_, True] and 2 * found[how, id_, False] >= found["anyhow", id_, False] > 0)
    }
    everyday = {name for name in one_word if 2 * (counts[name] + counts[f"{name}s"]) > counts[name.title()]}
    return NameUsage(frozenset(emphasized), frozenset(everyday))
