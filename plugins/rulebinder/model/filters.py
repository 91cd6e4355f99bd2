"""Filters and sorts a list by pairs such as `size=1..3`. browser/lists/filter.js does the same in the browser."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from rulebinder.model.entries import Entry
from rulebinder.model.facts import YES_NO, spell
from rulebinder.model.lists import Cell, Column, Listing, Mentions, ids_of, in_order, value_id
from rulebinder.model.names import make_id, suggest, suggest_and_list
from rulebinder.model.problems import QuestionError

NOT = "not:"
_NUMBER = r"[-+]?(?:[0-9]{1,15}/0*[1-9][0-9]{0,14}|[0-9]{1,15}(?:\.[0-9]{1,15})?)"
_RANGE = re.compile(rf"({_NUMBER})|(?=.*[0-9])({_NUMBER})?\s*\.\.\s*({_NUMBER})?")
_ACCENTS = re.compile("[\u0300-\u036f]")
_FIRST_UNSPACED = "\u0e00"
"""From Thai on come the scripts that are written without spaces, where a word can start anywhere."""
_NEXT_PAIR = re.compile(r"(?:^|[\s,;?&]+)([^\s,;?&=]+)\s*=")


class NumberRange(NamedTuple):
    """The numbers from `low` to `high`. None leaves that end open."""

    low: Fraction | None
    high: Fraction | None


class Clause(NamedTuple):
    """A cell must hold one of `wanted`, if there are any, and none of `unwanted`."""

    column: Column
    wanted: tuple[str | NumberRange, ...]
    unwanted: tuple[str | NumberRange, ...] = ()


class Query(NamedTuple):
    """An entry must pass every clause, and have each of `words`. Without `sort`, the order is by name."""

    clauses: tuple[Clause, ...] = ()
    words: tuple[str, ...] = ()
    sort: Column | None = None
    is_reversed: bool = False
    columns: tuple[Column, ...] = ()


def split_pairs(typed: str) -> tuple[str, list[tuple[str, str]]]:
    """`Old Map size=1..3 region=Far North` as the words before the first pair, and the pairs."""
    name, *rest = _NEXT_PAIR.split(typed)
    return name.strip(" ,;"), [(key, value.strip()) for key, value in zip(rest[::2], rest[1::2], strict=True)]


def read_query(listing: Listing, pairs: Iterable[tuple[str, str]]) -> Query:
    """Raises `QuestionError` for an unknown key, and for a value that its type can't be."""
    query = Query()
    for key, typed in pairs:
        if key == listing.own_key("text"):
            query = query._replace(words=(*query.words, *filter(None, plain(typed).split("-"))))
        elif key == listing.own_key("sort"):
            name = typed.removeprefix("-")
            sort = None if name == listing.own_key("name") else _column(listing, name)
            query = query._replace(sort=sort, is_reversed=name != typed)
        elif key == listing.own_key("columns"):
            names = [name for name in _items(typed) if name != listing.own_key("name")]
            query = query._replace(columns=tuple(_column(listing, name) for name in names))
        else:
            query = query._replace(clauses=(*query.clauses, _clause(_column(listing, key), typed)))
    return query


def checked_query(listing: Listing, pairs: Iterable[tuple[str, str]]) -> Query:
    """As `read_query`, but also refuses a choice that no entry has, which is most likely a slip."""
    query = read_query(listing, pairs)
    for column, wanted, unwanted in (c for c in query.clauses if c.column.kind in ("choice", "list")):
        if column.id == "mentions" and not column.is_field:
            known = {value_id(id_) for book in listing.books for id_ in book.entries}
        elif column.id == "book" and not column.is_field:
            known = {value_id(book.id) for book in listing.books}
        else:
            known = listing.value_ids(column)
        for term in sorted({*map(str, (*wanted, *unwanted))} - known):
            raise QuestionError(f'"{term}" is not a value of {column.key}. {suggest(term, sorted(known))}')
    return query


def select(listing: Listing, query: Query, mentions: Mentions) -> list[Entry]:
    """The entries that pass, in order. `mentions` is called only if the query asks about them."""

    def passes(entry: Entry, clause: Clause) -> bool:
        cell = listing.cell(entry, clause.column, mentions)
        is_wanted = not clause.wanted or _holds(cell, clause.column, clause.wanted)
        return is_wanted and not _holds(cell, clause.column, clause.unwanted)

    def has_word(entry: Entry, word: str) -> bool:
        columns = (c for c in listing.columns.values() if c.is_field and c.kind not in ("number", "yes-no"))
        return any(word in plain(name) for name in (entry.name, *entry.aliases)) or any(
            has_phrase(str(value), word) for c in columns for value in listing.cell(entry, c, mentions)
        )

    found = [
        entry
        for entry in listing.entries
        if all(passes(entry, each) for each in query.clauses) and all(has_word(entry, w) for w in query.words)
    ]
    if not query.sort:
        return found[::-1] if query.is_reversed else found
    cells = {entry.key: listing.cell(entry, query.sort, mentions) for entry in found}
    having = [entry for entry in found if cells[entry.key]]
    having.sort(key=lambda entry: in_order(cells[entry.key][0]), reverse=query.is_reversed)
    return having + [entry for entry in found if not cells[entry.key]]


def _column(listing: Listing, typed: str) -> Column:
    columns = listing.columns
    named = (c for c in columns.values() if make_id(typed) in (make_id(c.key), make_id(c.label or c.key)))
    if column := columns.get(typed) or next(named, None):
        return column
    advice = suggest_and_list(typed, [*columns, listing.own_key("text")])
    raise QuestionError(f'"{typed}" is not a field of {listing.category.name}. {advice}')


def _items(typed: str) -> list[str]:
    return [item.strip() for item in typed.split(",") if item.strip()]


def _clause(column: Column, typed: str) -> Clause:
    items = [typed.strip()] if column.kind == "text" else _items(typed)
    wanted = (_term(column, item) for item in items if not item.startswith(NOT))
    unwanted = (_term(column, item.removeprefix(NOT)) for item in items if item.startswith(NOT))
    return Clause(column, tuple(filter(None, wanted)), tuple(filter(None, unwanted)))


def _term(column: Column, typed: str) -> str | NumberRange:
    if column.kind == "number":
        if not (found := _RANGE.fullmatch(typed.strip().replace("−", "-"))):
            raise QuestionError(f'{column.key} can\'t be "{typed}". Write a number, or a range such as 1..3.')
        return NumberRange(
            *(Fraction(end) if end else None for end in (found[1] or found[2], found[1] or found[3]))
        )
    if column.kind == "yes-no":
        if value_id(typed) not in YES_NO:
            raise QuestionError(f'{column.key} can\'t be "{typed}". Write yes or no.')
        return spell(YES_NO[value_id(typed)])
    return plain(typed) if column.kind == "text" else value_id(typed)


def _holds(cell: Cell, column: Column, terms: Iterable[str | NumberRange]) -> bool:
    def is_match(value: int | Fraction | str, term: str | NumberRange) -> bool:
        if isinstance(term, NumberRange):
            number = Fraction(value)
            return (term.low is None or term.low <= number) and (term.high is None or number <= term.high)
        if column.kind == "text":
            return has_phrase(str(value), term)
        return term in ids_of(str(value))

    return any(is_match(value, term) for term in terms for value in cell)


def plain(words: str) -> str:
    """As an id, and without accents."""
    return value_id(_ACCENTS.sub("", unicodedata.normalize("NFD", words)))


def has_phrase(words: str, phrase: str) -> bool:
    """From the start of a word, so that "60 feet" is not found in "160 feet"."""
    return (phrase if phrase >= _FIRST_UNSPACED else f"-{phrase}") in f"-{plain(words)}"
