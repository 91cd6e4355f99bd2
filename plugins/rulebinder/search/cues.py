"""The words by which a query can filter a list: the names of its fields, and their values."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from rulebinder.model.lists import Column, Listing, value_id, without_remark
from rulebinder.search.words import folded_words
from rulebinder.sources.field_patterns import BLANK

_NUMBER = r"[0-9]{1,9}(?:/[1-9][0-9]{0,8}|\.[0-9]{1,9})?"
RANGE = rf"≤{_NUMBER}|{_NUMBER}(?:(?:-|–|\.\.){_NUMBER}|\+)?"
"""One number or two. "≤5" and "5+" are open at one end."""
_NUMBERS = re.compile(rf"(?:^|[\s:=,(])({RANGE})(?:st|nd|rd|th)?(?![^\s,.?)-])")
# Other ways to type a number or a range. A list has no filter that leaves out its own end.
_RESPELLED = [
    ("⁄", "/"),
    ("([a-zA-Z]{2})([0-9])", r"\1 \2"),
    ("([0-9]) to ([0-9])", r"\1-\2"),
    (f"[<≤]=? ?({_NUMBER})|({_NUMBER}) or (?:less|lower)", r" ≤\1\2"),
    (f"[>≥]=? ?({_NUMBER})|({_NUMBER}) or (?:more|higher)", r" \1\2+"),
]
_FRACTION = re.compile("[¼-¾⅐-⅞]")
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
    """`cues` have the longest first. `cells` has each entry's values, which are ids or numbers, by the two keys."""

    cues: list[Cue]
    cells: dict[str, dict[str, list[str | float]]]


def words_and_numbers(text: str) -> list[str]:
    """Numbers stay whole. "size5" is two words, and "½" is "1/2"."""
    text = _FRACTION.sub(lambda glyph: f" {unicodedata.normalize('NFKC', glyph[0])}", text)
    for typed, meant in _RESPELLED:
        text = re.sub(typed, meant, text)
    return [
        word
        for at, piece in enumerate(_NUMBERS.split(text))
        for word in ([piece] if at % 2 else folded_words(piece))
        if at % 2 or word[0].isalnum()
    ]


def list_cues(listing: Listing) -> ListCues:
    cues = [Cue(words_and_numbers(listing.category.name))]
    cells: dict[str, dict[str, list[str | float]]] = {entry.key: {} for entry in listing.entries}
    for column in (each for each in listing.columns.values() if each.is_field and each.kind != "text"):
        values: dict[str, str] = {}
        for entry in listing.entries:
            cell = listing.cell(entry, column, lambda _: ())
            named = {value_id(words := without_remark(each)): words for each in cell if isinstance(each, str)}
            cells[entry.key][column.key] = [
                *named,
                *(float(each) for each in cell if not isinstance(each, str)),
            ]
            values = named | values
        value, is_number = "yes" * (column.kind == "yes-no"), column.kind == "number"
        for name in dict.fromkeys(
            [column.label, column.id, *(_other_names(column, listing) if is_number else ())]
        ):
            cues.append(Cue(words_and_numbers(name), column.key, column.label, value, is_number))
        if not value and len(values) <= _MOST_VALUES:
            cues += [
                Cue(words_and_numbers(words), column.key, words, id_) for id_, words in sorted(values.items())
            ]
        cues += _named_numbers(column, listing) if is_number else ()
    return ListCues(
        sorted((c for c in cues if len("".join(c.words)) > 1), key=lambda c: -len(c.words)), cells
    )


def _other_names(column: Column, listing: Listing) -> Iterator[str]:
    """A label without its vowels, as "lvl", and the name of a term that the label is short for."""
    yield column.label[:1] + re.sub("[aeiou]", "", column.label[1:])
    for entry in (entry for book in listing.books for entry in book.entries.values()):
        spelled_out = f"{entry.name} ({column.label})"
        if column.label in entry.aliases or any(spelled_out in text.source for text in entry.texts()):
            yield entry.name


def _named_numbers(column: Column, listing: Listing) -> Iterator[Cue]:
    """The words of a pattern that sets a number stand for it, as "Trick" may for circle 0."""
    for pattern in listing.category.patterns:
        if re.fullmatch(_NUMBER, number := pattern.sets.get(column.id, "")):
            words = " ".join(re.findall(r"\w+", BLANK.sub("", pattern.match)))
            yield Cue(words_and_numbers(words), column.key, words, number)
