"""Reads a query such as "size 3 wooden" as the filters of a list. browser/search/by-field.js does the same."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from rulebinder.model.lists import Listing, value_id, without_remark
from rulebinder.search.words import folded_words

# A number or a range, which may have an ordinal's ending.
_NUMBER = r"[0-9]{1,9}(?:/[1-9][0-9]{0,8}|\.[0-9]{1,9})?"
_NUMBERS = re.compile(rf"(?:^|[\s:=,(])({_NUMBER}(?:(?:-|–|\.\.){_NUMBER})?)(?:st|nd|rd|th)?(?![^\s,.?)-])")
_TO = re.compile(r"-|–|\.\.")
# A field with more values than these is a text in all but name.
_MOST_VALUES = 80


class Cue(NamedTuple):
    """Words that a query may hold: a field's value, a field's name, or with no `key` the category's name."""

    words: list[str]
    key: str = ""
    label: str = ""
    value: str = ""
    is_number: bool = False


class ListCues(NamedTuple):
    """`cues` have the longest first. `cells` has each entry's values by key: ids, or numbers."""

    cues: list[Cue]
    cells: list[dict[str, list[str | float]]]


class Filtered(NamedTuple):
    """`query` is for the list's address, and `wording` for its reader."""

    query: str
    wording: str
    rows: int


def list_cues(listing: Listing) -> ListCues:
    cues = [Cue(folded_words(listing.category.name))]
    cells: list[dict[str, list[str | float]]] = [{} for _ in listing.entries]
    for column in (each for each in listing.columns.values() if each.is_field and each.kind != "text"):
        values: dict[str, str] = {}
        for entry, own in zip(listing.entries, cells, strict=True):
            cell = listing.cell(entry, column, lambda _: ())
            named = {value_id(words := without_remark(each)): words for each in cell if isinstance(each, str)}
            own[column.key] = [*named, *(float(each) for each in cell if not isinstance(each, str))]
            values = named | values
        value = "yes" * (column.kind == "yes-no")
        for name in dict.fromkeys([column.label, column.id]):
            cues.append(Cue(folded_words(name), column.key, column.label, value, column.kind == "number"))
        if not value and len(values) <= _MOST_VALUES:
            cues += [
                Cue(folded_words(words), column.key, words, id_) for id_, words in sorted(values.items())
            ]
    return ListCues(
        sorted((c for c in cues if len("".join(c.words)) > 1), key=lambda c: -len(c.words)), cells
    )


def filtered(
    query: str, own: ListCues, is_form: Callable[[str, str], bool], filler: frozenset[str]
) -> Filtered | None:
    """None unless each word is filler or a cue, and some entry passes. `is_form` takes a typed word and a cue's."""
    pieces = enumerate(_NUMBERS.split(query))
    words = [word for at, piece in pieces for word in ([piece] if at % 2 else folded_words(piece))]
    words = [word for word in words if word[0].isalnum()]

    def cue_at(at: int) -> Cue | None:
        fitting = (cue for cue in own.cues if at + len(cue.words) <= len(words))
        return next((cue for cue in fitting if all(map(is_form, words[at:], cue.words))), None)

    picks: dict[str, list[str]] = {}
    wording, at, is_cued = [], 0, False
    while at < len(words):
        number = ""
        if not (cue := cue_at(at)) and _is_number(words[at]):
            number, at = words[at], at + 1
            if not (cue := cue_at(at)) or not cue.is_number:
                return None
        if not cue and words[at] not in filler:
            return None
        at += len(cue.words) if cue else 1
        if cue and cue.is_number and not number:
            if at == len(words) or not _is_number(words[at]):
                return None
            number, at = words[at], at + 1
        if cue and (number or cue.value):
            picks.setdefault(cue.key, []).append(_TO.sub("..", number) or cue.value)
            wording.append(f"{cue.label} {number}".strip())
        is_cued = is_cued or bool(cue and (number or cue.value or not cue.key))
    rows = sum(all(_holds(cells[key], values) for key, values in picks.items()) for cells in own.cells)
    address = "&".join(f"{key}={','.join(values)}" for key, values in picks.items())
    return Filtered(address, ", ".join(wording), rows) if is_cued and rows else None


def _is_number(word: str) -> bool:
    return bool(_NUMBERS.fullmatch(word)) and word[-1].isdigit()


def _holds(cell: list[str | float], wanted: list[str]) -> bool:
    def is_match(value: str | float, one: str) -> bool:
        if isinstance(value, str):
            return value == one
        ends = [float(Fraction(end)) for end in one.split("..")]
        return ends[0] <= value <= ends[-1]

    return any(is_match(value, one) for value in cell for one in wanted)
