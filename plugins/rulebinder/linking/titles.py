"""The names that a book gives to things which are not its entries, such as spells, items and features."""

import re

from rulebinder.model.books import Book
from rulebinder.text.source import headings, unmarked, without_code

_RUN_IN = re.compile(r"^[ >]*(?:[-*+] )?[*_]{2,3}([^*_\n]{3,80}?)(?:\.[*_]{2}|[*_]{2,3}\.)", re.M)
_ASIDE = re.compile(r"^.*: |\s*[(\[].*")


def titles(book: Book) -> list[str]:
    """Each heading, and each bold sentence that opens a paragraph, of more than one word.

    "Level 5: Quick Draw (1/Day)" gives "Quick Draw".
    """
    if not book.whole_titles:
        return []
    texts = [page.body for page in book.pages]
    texts += [entry.text for entry in book.entries.values() if entry.text and entry.heading is None]
    found = []
    for text in texts:
        found += [heading.title for heading in headings(text.source)]
        found += map(unmarked, _RUN_IN.findall(without_code(text.source)))
    return sorted(title for title in {_ASIDE.sub("", each).strip() for each in found} if " " in title)
