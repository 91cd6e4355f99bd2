"""The names that a book gives to things which are not its entries, such as spells, items and features."""

import re
from collections.abc import Callable

from rulebinder.model.books import Book
from rulebinder.model.entries import Text
from rulebinder.text.tree import HEADINGS, opening_emphasis, parse, select, text_of

_ASIDE = re.compile(r"^.*: |\s*[(\[].*")
_LONGEST = 80


def titles(book: Book, html: Callable[[Text], str]) -> list[str]:
    """Each heading, and each bold sentence that opens a paragraph, of more than one word.

    "Level 5: Quick Draw (1/Day)" gives "Quick Draw".
    """
    if not book.whole_titles:
        return []
    texts = [page.body for page in book.pages]
    texts += [entry.text for entry in book.entries.values() if entry.text and entry.heading is None]
    found = []
    for tree in (parse(html(text)) for text in texts):
        found += [text_of(heading) for heading in select(tree, ", ".join(HEADINGS))]
        bold = (each for each in opening_emphasis(tree) if each.is_bold and len(each.words) <= _LONGEST)
        found += [each.words.removesuffix(".") for each in bold if each.mark == "."]
    return sorted(title for title in {_ASIDE.sub("", each).strip() for each in found} if " " in title)
