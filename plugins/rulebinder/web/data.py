"""What the scripts fetch: cards, calculators and the site's outline. scripts/types.d.ts describes each.

It is all served as scripts, because `fetch` doesn't work from `file://`.
"""

import json
import zlib
from collections.abc import Callable
from math import ceil
from typing import Any

from rulebinder.model.books import Book
from rulebinder.model.entries import Entry

FOLDER = "assets/rulebinder"
# With the scripts and styles, that keeps a reader's first card under 50 kB.
_MOST_GZIPPED = 25_000
_MOST_TRIES = 5


def to_json(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def data_script(name: str, data: Any) -> tuple[str, str]:
    """The path and the text of a file that `fetchData(name)` loads."""
    return f"{FOLDER}/{name}.js", f"rulebinder.receive({to_json(name)},{to_json(data)});\n"


def shard_of(id_: str, shards: int) -> int:
    """browser/shared/site.js has the same sum."""
    total = 0
    for letter in id_:
        total = (total * 31 + ord(letter)) % 1_000_003
    return total % shards


def card_shards(book: Book, card: Callable[[Entry], str], others: list[list[Any]]) -> list[list[Any]]:
    """A book's cards in one file, or in as many as keep each one quick on bad wifi.

    `others` are the rows of cards that are no entry's.
    """
    rows = {
        e.id: [e.id, e.name, e.url, e.category, e.tags, card(e), bool(e.rule or e.heading is not None)]
        for e in book.entries.values()
    } | {row[0]: row for row in others}
    count = 1
    for _ in range(_MOST_TRIES):
        shards: list[list[Any]] = [[] for _ in range(count)]
        for id_, row in rows.items():
            shards[shard_of(id_, count)].append(row)
        largest = max(len(zlib.compress(to_json(shard).encode(), 1)) for shard in shards)
        if largest <= _MOST_GZIPPED or count >= len(rows):
            break
        count = min(ceil(1.6 * count * largest / _MOST_GZIPPED), len(rows))
    return shards
