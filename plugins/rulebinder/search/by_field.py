"""Reads a query such as "size 3 wooden" as the filters of a list. browser/search/by-field.js does the same."""

import re
from fractions import Fraction
from typing import NamedTuple

from rapidfuzz.distance import OSA

from rulebinder.search.cues import RANGE, Cue, ListCues, words_and_numbers
from rulebinder.search.lexicon import Lexicon
from rulebinder.search.query import term_of

_TO = re.compile("[-–+≤]")
_FORGIVEN_FROM = 5


class Filtered(NamedTuple):
    """`query` is for the list's address, and `wording` for its reader.

    If a number was asked for, `failing` are the entries that don't pass, which only happen to hold its digits.
    """

    query: str
    wording: str
    rows: int
    failing: list[str]


def filtered(query: str, own: ListCues, lexicon: Lexicon) -> Filtered | None:
    """None unless each word is filler or a cue, and some entry passes."""
    words = words_and_numbers(query)

    def is_form(typed: str, word: str) -> bool:
        """A word alone with a typo is likelier to be a name."""
        if (term := term_of(typed, lexicon)) is not None or len(words) < 2 or len(typed) < _FORGIVEN_FROM:
            return typed == word or term == lexicon.numbers.get(word, -1)
        return OSA.distance(typed, word, score_cutoff=1) <= 1

    def cue_at(at: int) -> Cue | None:
        fitting = (cue for cue in own.cues if at + len(cue.words) <= len(words))
        return next((cue for cue in fitting if all(map(is_form, words[at:], cue.words))), None)

    picks: dict[str, list[str]] = {}
    wording, at, is_cued, has_number = [], 0, False, False
    while at < len(words):
        number = ""
        if not (cue := cue_at(at)) and _is_number(words[at]):
            number, at = words[at], at + 1
            if not (cue := cue_at(at)) or not cue.is_number:
                return None
        if not cue and words[at] not in lexicon.filler:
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
        has_number = has_number or bool(number)
    failing = [
        entry
        for entry, cells in own.cells.items()
        if not all(_holds(cells[key], values) for key, values in picks.items())
    ]
    rows = len(own.cells) - len(failing)
    address = "&".join(f"{key}={','.join(values)}" for key, values in picks.items())
    return (
        Filtered(address, ", ".join(wording), rows, failing if has_number else [])
        if is_cued and rows
        else None
    )


def _is_number(word: str) -> bool:
    return bool(re.fullmatch(RANGE, word))


def _holds(cell: list[str | float], wanted: list[str]) -> bool:
    def is_match(value: str | float, one: str) -> bool:
        if isinstance(value, str):
            return value == one
        ends = one.split("..")
        low, high = (float(Fraction(end)) if end else value for end in (ends[0], ends[-1]))
        return low <= value <= high

    return any(is_match(value, one) for value in cell for one in wanted)
