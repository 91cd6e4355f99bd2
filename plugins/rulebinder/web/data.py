"""What the scripts fetch: cards, calculators and the site's outline. scripts/types.d.ts describes each.

It is all served as scripts, because `fetch` doesn't work from `file://`.
"""

import json
from typing import Any

from rulebinder.model.books import Book
from rulebinder.web.entries import EntryView

FOLDER = "assets/rulebinder"
ONE_FILE_UP_TO = 240_000
LETTERS_TO_A_FILE = 100_000


def to_json(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def data_script(name: str, data: Any) -> tuple[str, str]:
    """The path and the text of a file that `fetchData(name)` loads."""
    return f"{FOLDER}/{name}.js", f"rulebinder.receive({to_json(name)},{to_json(data)});\n"


def shard_of(id_: str, shards: int) -> int:
    """browser/cards/card.js has the same sum."""
    total = 0
    for letter in id_:
        total = (total * 31 + ord(letter)) % 1_000_003
    return total % shards


def card_shards(book: Book, views: dict[str, EntryView]) -> list[list[Any]]:
    """A book's cards in one file, or in as many as keep each one quick on bad wifi."""
    cards = [
        [e.id, e.name, e.url, e.category, e.tags, views[e.key].card, bool(e.rule or e.heading is not None)]
        for e in book.entries.values()
    ]
    letters = sum(len(views[entry.key].card) + 100 for entry in book.entries.values())
    count = 1 if letters <= ONE_FILE_UP_TO else letters // LETTERS_TO_A_FILE + 1
    shards: list[list[Any]] = [[] for _ in range(count)]
    for id_, card in zip(book.entries, cards, strict=True):
        shards[shard_of(id_, count)].append(card)
    return shards
