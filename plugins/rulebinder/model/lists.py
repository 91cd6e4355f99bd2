"""A category's entries as a list, with the columns that it can be filtered and sorted by."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from rulebinder.model.books import Book
from rulebinder.model.entries import Entry
from rulebinder.model.fields import Category, FieldKind
from rulebinder.model.names import make_id, sort_key

Cell = tuple[int | Fraction | str, ...]
"""What a column holds for one entry: nothing, one value, or a list's items. Yes and no are those words."""
Mentions = Callable[[Entry], Iterable[str]]
"""Gives the keys of the entries that an entry mentions."""

_REMARK = re.compile(r"(?<=\S)\s*[(\[（].*", re.S)
_DIGITS = re.compile("[0-9]+")


class Column(NamedTuple):
    """`key` names it in a filter. `id` is a field's, or else one of `book`, `tags` and `mentions`."""

    key: str
    id: str
    kind: FieldKind
    label: str = ""
    is_field: bool = False


def without_remark(words: str) -> str:
    """`Oak (aged)` is filed under `Oak`."""
    return _REMARK.sub("", words)


def value_id(words: str) -> str:
    """A value that has only signs, such as "★★", is its own id."""
    return make_id(words) or words.strip()


def ids_of(words: str) -> set[str]:
    """A filter finds a value with its remark, and without."""
    return {value_id(words), value_id(without_remark(words))}


def in_order(value: int | Fraction | str) -> tuple[int | Fraction, tuple[str, str]]:
    """Numbers by size, and words from A to Z with "30 feet" before "120 feet"."""
    if not isinstance(value, str):
        return value, ("", "")
    return 0, sort_key(_DIGITS.sub(lambda digits: digits[0].zfill(15), value))


@dataclass(frozen=True)
class Listing:
    """The first of `books` owns the list. The others are those that it uses, whose entries it takes in."""

    id: str
    books: tuple[Book, ...]

    @property
    def book(self) -> Book:
        return self.books[0]

    @property
    def key(self) -> str:
        return f"{self.book.id}/{self.id}"

    @property
    def category(self) -> Category:
        return self.book.categories[self.id]

    @cached_property
    def entries(self) -> list[Entry]:
        """From A to Z."""
        found = (e for book in self.books for e in book.entries.values() if e.category_id == self.id)
        return sorted(found, key=lambda entry: in_order(entry.name))

    def own_key(self, word: str) -> str:
        """The key of one of a list's own filters and settings, which gives way to a field of that id."""
        return f"rb-{word}" if word in self.category.fields else word

    @cached_property
    def columns(self) -> Mapping[str, Column]:
        """By their keys."""
        columns = [Column(f.id, f.id, f.kind, f.label, True) for f in self.category.fields.values()]
        own: dict[str, FieldKind] = {"tags": "list", "book": "choice", "mentions": "list"}
        columns += [Column(self.own_key(id_), id_, kind) for id_, kind in own.items()]
        return {column.key: column for column in columns}

    def cell(self, entry: Entry, column: Column, mentions: Mentions) -> Cell:
        if not column.is_field:
            if column.id == "mentions":
                return tuple(key.partition("/")[2] for key in mentions(entry))
            return entry.tags if column.id == "tags" else (entry.book,)
        value = entry.fields.get(column.id)
        datum = value.datum if value and self._agrees[entry.book, column.id] else None
        if column.kind == "yes-no":
            return ("yes" if datum else "no",)
        return () if datum is None else datum if isinstance(datum, tuple) else (datum,)

    def value_ids(self, column: Column) -> set[str]:
        """All by which a filter finds some entry, in a column other than the mentions."""
        return {
            id_
            for e in self.entries
            for value in self.cell(e, column, lambda _: ())
            for id_ in ids_of(str(value))
        }

    @cached_property
    def _agrees(self) -> dict[tuple[str, str], bool]:
        """Whether a book's field is of the type that this list's book gives it."""
        own = self.category.fields
        return {
            (book.id, field.id): field.id in own and own[field.id].kind == field.kind
            for book in self.books
            if self.id in book.categories
            for field in book.categories[self.id].fields.values()
        }
