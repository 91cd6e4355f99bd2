"""What the search for entries fetches: every name in one file, and the definitions in as many as it takes.

So a very large book answers by name while its definitions are still on their way.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from rulebinder.model.books import Book
from rulebinder.web.data import data_script
from rulebinder.web.entries import EntryView

LETTERS_TO_A_FILE = 200_000


def search_files(books: Iterable[Book], views: dict[str, EntryView]) -> Iterator[tuple[str, str]]:
    """scripts/types.d.ts describes them, as `Names` and `DefinitionRow`."""
    pages: dict[str, int] = {}
    rows: dict[str, list[Any]] = {}
    runs: list[list[list[str]]] = [[]]
    letters = 0
    for book in books:
        for entry in book.entries.values():
            page = pages.setdefault(entry.url.removesuffix(f"#{entry.id}"), len(pages))
            row = [entry.id, entry.name, page, entry.category or "", entry.aliases, entry.was]
            while len(row) > 4 and not row[-1]:
                row.pop()
            rows.setdefault(book.id, []).append(row)
            if letters > LETTERS_TO_A_FILE:
                runs.append([])
                letters = 0
            summary = views[entry.key].summary
            runs[-1].append([summary, *entry.tags])
            letters += len(summary)
    names = {"pages": list(pages), "books": list(rows.items()), "runs": [len(run) for run in runs]}
    yield data_script("search/names", names)
    yield from (data_script(f"search/definitions/{at}", run) for at, run in enumerate(runs))
