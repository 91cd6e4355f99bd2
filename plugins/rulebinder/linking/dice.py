"""Finds dice in running text, such as `2d6 + 3`."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rulebinder.engine.dice import read_notation
from rulebinder.model.problems import QuestionError

_OWN_LETTERS = {"de": "wW", "ru": "кКдД"}
"""What a language writes for the `d`."""
_FOR_D = "D" + "".join(_OWN_LETTERS.values())
_PLAIN = str.maketrans(f"−–×xхf{_FOR_D}", "--***F" + "d" * len(_FOR_D), ",")


class DiceInText(NamedTuple):
    """`notation` has no spaces, and only plain signs."""

    start: int
    end: int
    notation: str


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """One that quickly tells whether a text may have dice, and one for a whole sum."""
    d = f"[dD{_OWN_LETTERS.get(language.partition('-')[0].lower(), '')}]"
    # A unit of two letters may follow without a space. Anything longer makes it a word or a code.
    end = r"(?:(?!\w|[.,][0-9])|(?=[a-z]{2}\b|[xх][0-9]))"
    kind = rf"(?:[0-9]{{0,3}}{d}(?:[1-9][0-9]{{0,3}}|%)|[0-9]{{0,3}}dF|[0-9]{{1,3}}[dD][fF])"
    dice = rf"{kind}(?:!(?![!?]))?(?:(?:k[hl]?|d[hl])[0-9]{{0,3}})?{end}"
    number = rf"(?:[0-9]{{1,3}}(?:,[0-9]{{3}}){{1,2}}|[0-9]{{1,9}})(?![0-9%]|/[0-9]|st|nd|rd|th){end}"
    space = r"[^\S\n]?"
    more = rf"{space}(?:[-+−–]\s?(?:{dice}|{number})|[×xх*]\s?{number})"
    whole = rf"(?<![\w#$])(?<![0-9][.,])(?:(?<!/){number}{space}[+×]\s?)?{dice}(?:{more}){{0,20}}"
    return re.compile(f"{d}[0-9%F]|[0-9][dD]f"), re.compile(whole)


def dice_in(text: str, language: str) -> Iterator[DiceInText]:
    hint, whole = _patterns(language)
    for found in whole.finditer(text) if hint.search(text) else ():
        notation = "".join(found[0].translate(_PLAIN).split())
        if _can_be_rolled(notation):
            yield DiceInText(*found.span(), notation)


@lru_cache(maxsize=1000)
def _can_be_rolled(notation: str) -> bool:
    try:
        return bool(read_notation(notation))
    except QuestionError:
        return False
