"""Compares two texts word by word, as a reader sees them."""

import re
import unicodedata
from typing import Literal, NamedTuple

from rulebinder.review.diff.alignment import shared_runs
from rulebinder.text.source import without_hand_links
from rulebinder.text.tree import plain_text

ERRATA_MARK = "<!-- rulebinder diff -->"
"""Marks a page of errata. It quotes the rules and is none of them, so it is neither checked nor compared."""

_WORD = re.compile(r"\s*(?:[\u0e00-\u0eff\u3040-\u9fff]|[^\W\u0e00-\u0eff\u3040-\u9fff]+(?:['’]\w+)?|\S)")
_CONTEXT = 6


class Stretch(NamedTuple):
    """Words with the space before them, so that the stretches of a text join up as they are."""

    change: Literal["same", "removed", "added"]
    text: str


def as_read(markup: str) -> str:
    """HTML as its words on one line, so that new emphasis, links or line breaks are no change."""
    return unicodedata.normalize("NFC", without_hand_links(plain_text(markup)))


def compare_words(old: str, new: str) -> list[Stretch]:
    """Empty where the words are the same."""
    if old == new:
        return []
    before, after = _WORD.findall(old), _WORD.findall(new)
    keys = [[word.strip().replace("’", "'") for word in words] for words in (before, after)]
    if keys[0] == keys[1]:
        return []
    stretches: list[Stretch] = []
    a = b = 0
    for run in shared_runs(*keys):
        stretches += [
            Stretch("removed", "".join(before[a : run.a])),
            Stretch("added", "".join(after[b : run.b])),
            Stretch("same", "".join(after[run.b : run.b + run.size])),
        ]
        a, b = run.a + run.size, run.b + run.size
    return [stretch for stretch in stretches if stretch.text]


def excerpts(stretches: list[Stretch]) -> list[list[Stretch]]:
    """The changes with a few words around them. Changes that are far apart get an excerpt each."""
    found: list[list[Stretch]] = [[]]
    for at, stretch in enumerate(stretches):
        words = _WORD.findall(stretch.text) if stretch.change == "same" else []
        if len(words) <= 2 * _CONTEXT + 2:
            found[-1].append(stretch)
            continue
        if at:
            found[-1].append(Stretch("same", "".join(words[:_CONTEXT]) + " …"))
        if at < len(stretches) - 1:
            found.append([Stretch("same", "…" + "".join(words[-_CONTEXT:]))])
    return [excerpt for excerpt in found if excerpt]
