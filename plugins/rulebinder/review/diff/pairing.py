"""Tells which of today's entries each earlier one has become."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rapidfuzz import fuzz, process

from rulebinder.model.entries import Entry
from rulebinder.model.names import fold, make_id
from rulebinder.review.diff.rewording import as_read

T = TypeVar("T")
_LEAST_LIKENESS = 50
_LEAST_TEXT = 12
"""Two entries that both say no more than "To do." are not thereby one."""


def _text(entry: Entry) -> list[str]:
    """What an entry says, apart from its own name."""
    sources = [text.source for text in entry.texts()]
    sources += [each.when.source for each in entry.rule.requires] if entry.rule else []
    text = fold(as_read("\n".join(sources))).replace(fold(entry.name), "")
    return [text] if len(text) >= _LEAST_TEXT else []


_Keys = Callable[[Entry], Iterable[str]]
_WAYS_TO_PAIR: list[tuple[_Keys, _Keys]] = [
    (lambda old: [old.id], lambda new: [new.id]),
    (lambda old: [old.id], lambda new: [*new.was, *map(make_id, new.was)]),
    (lambda old: [fold(old.name)], lambda new: [fold(new.name)]),
    (lambda old: [fold(old.name)], lambda new: map(fold, new.aliases)),
    (lambda old: map(fold, old.aliases), lambda new: [fold(new.name)]),
    (_text, _text),
]


def pair_entries(old: Iterable[Entry], new: Iterable[Entry]) -> dict[str, Entry]:
    """The earlier entry for each id of today that has one: by id, `was`, name, alias, or the same text."""
    gone, come = {entry.id: entry for entry in old}, {entry.id: entry for entry in new}
    pairs = {}
    for old_keys, new_keys in _WAYS_TO_PAIR:
        holders: dict[str, list[str]] = {}
        for entry in gone.values() if come else ():
            for key in set(old_keys(entry)):
                holders.setdefault(key, []).append(entry.id)
        for entry in list(come.values()) if gone else ():
            found = (holders[key][0] for key in new_keys(entry) if len(holders.get(key, ())) == 1)
            if id_ := next((id_ for id_ in found if id_ in gone), None):
                pairs[entry.id] = gone.pop(id_)
                del come[entry.id]
    return pairs


def pair_alike(
    old: Sequence[T], new: Sequence[T], text: Callable[[T], str]
) -> list[tuple[T | None, T | None]]:
    """The items of two lists side by side, whatever their order: the same first, then the most alike."""
    left = {at: text(item) for at, item in enumerate(old)}
    partners: dict[int, int] = {}
    for least in (100, _LEAST_LIKENESS):
        for at, item in enumerate(new):
            if at not in partners and (
                found := process.extractOne(text(item), left, scorer=fuzz.ratio, score_cutoff=least)
            ):
                partners[at] = found[2]
                del left[found[2]]
    pairs: list[tuple[T | None, T | None]] = [
        (old[partners[at]] if at in partners else None, item) for at, item in enumerate(new)
    ]
    return pairs + [(old[at], None) for at in left]
