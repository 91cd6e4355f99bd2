"""A short name for some data, which is the same in every process."""

import hashlib
import io
import pickle
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from rulebinder.model.books import Book
from rulebinder.model.problems import Place


class _SameBytes(pickle.Pickler):
    with_places = False

    def persistent_id(self, value: Any) -> object:
        if (kind := type(value)) is Place and not self.with_places:
            return "a place"
        if kind is set or kind is frozenset:
            return sorted(digest(each, with_places=self.with_places) for each in value)
        return None


def digest(data: object, *, with_places: bool = False) -> bytes:
    """Places seldom count, so that a new line at the top of a file doesn't change all that is below it."""
    pickler = _SameBytes(written := io.BytesIO())
    pickler.with_places = with_places
    pickler.fast = True  # Else the bytes would tell which of the equal objects are the same object.
    pickler.dump(data)
    return hashlib.sha256(written.getbuffer()).digest()


def settings_and_rules(books: Iterable[Book]) -> bytes:
    """What books take from YAML. Comparing them with `==` would miss a change in the order of a mapping."""
    return digest(
        [
            (
                replace(book, pages=(), entries={}, glossary=()),
                [e.rule for e in book.entries.values() if e.rule],
            )
            for book in books
        ]
    )


@cache
def own_program() -> bytes:
    """Changes with any file of this package."""
    folder = Path(__file__).parent.parent
    files = (file for file in folder.rglob("*.*") if "__pycache__" not in file.parts and file.is_file())
    return digest(sorted((file.relative_to(folder).as_posix(), file.read_bytes()) for file in files))
