"""The names that a book gives to things which are not its entries."""

import re
from collections.abc import Callable
from functools import partial

from rulebinder.caching.cache import Cache
from rulebinder.model.books import Book
from rulebinder.model.entries import Text
from rulebinder.text.tree import HEADINGS, opening_emphasis, parse, select, text_of

_ASIDE = re.compile(r"^.*: |\s*[(\[].*")
_LONGEST = 80


def titles(book: Book, html: Callable[[Text], str], cache: Cache) -> list[str]:
    """Each heading, and each bold sentence that opens a paragraph, of more than one word.

    "Step 5: Early Start (optional)" gives "Early Start".
    """
    if not book.whole_titles:
        return []
    texts = [page.body for page in book.pages]
    texts += [entry.text for entry in book.entries.values() if entry.text and entry.heading is None]

    def in_text(text: Text) -> list[str]:
        tree = parse(html(text))
        found = [text_of(heading) for heading in select(tree, ", ".join(HEADINGS))]
        bold = (each for each in opening_emphasis(tree) if each.is_bold and len(each.words) <= _LONGEST)
        found += [each.words.removesuffix(".") for each in bold if each.mark == "."]
        return [_ASIDE.sub("", each).strip() for each in found]

    found = (cache.get("Finding the titles", text, partial(in_text, text)) for text in texts)
    return sorted({title for own in found for title in own if " " in title})
