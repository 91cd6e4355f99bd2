"""Reads the words of a field as a number, a choice, a list, text, or yes or no."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from rulebinder.language import base_language
from rulebinder.model.fields import Datum, FieldKind

_GLYPH = "[¼-¾⅐-⅞]"
_DIGITS = r"\d{1,15}"
NUMBER = (
    rf"(?:(?<!\w)[-+−–])?(?:(?:{_DIGITS} ?)?{_GLYPH}|(?:{_DIGITS} )?{_DIGITS}[/⁄]{_DIGITS}"
    rf"|[0-9]{{1,3}}(?:[,.\xa0\u202f][0-9]{{3}}){{1,4}}(?![0-9])(?:[.,][0-9]{{1,2}}(?![0-9]))?"
    rf"|{_DIGITS}(?:[.,]{_DIGITS})?(?:[eE][-+][0-9]{{1,2}})?|(?<![\w.])\.{_DIGITS})(?!\d)"
)
"""Such as `+2`, `1/4`, `1½`, `1,800` or `2.5`."""

_NUMBER = re.compile(rf"(?<!\d){NUMBER}")
_SPREADSHEET_ERROR = re.compile(r"#\S+[!?]|Err:\d+")
_NOTHING = re.compile(r"[-–—−\s]*|n/a", re.I)
_DECIMAL_POINT = frozenset(["en", "ga", "he", "hi", "ja", "ko", "ms", "ta", "th", "tl", "zh"])
_TRUTHS = dict.fromkeys(["yes", "y", "true", "1", "x", "✓", "✔", "☑", "ja", "да", "oui", "sí", "sim"], True)
_TRUTHS |= dict.fromkeys(["no", "n", "false", "0", "✗", "✘", "☐", "nein", "нет", "non", "não"], False)


def is_nothing(words: str) -> bool:
    """Whether a cell or a label is left empty, or holds only a dash."""
    return bool(_NOTHING.fullmatch(words))


@lru_cache(maxsize=10_000)
def read_datum(kind: FieldKind, words: str | tuple[str, ...], language: str) -> Datum | None:
    """None where the words hold no such thing."""
    if kind == "list":
        items = words if isinstance(words, tuple) else _split(words.removesuffix("."))
        return tuple(dict.fromkeys(filter(None, (" ".join(item.split()) for item in items))))
    if isinstance(words, tuple):
        return ", ".join(words) if kind == "text" or (kind == "choice" and len(words) == 1) else None
    if kind == "number":
        found = None if _SPREADSHEET_ERROR.fullmatch(words) else _NUMBER.search(words)
        return _number(found[0], base_language(language) in _DECIMAL_POINT) if found else None
    if kind == "yes-no":
        return _TRUTHS.get(re.split(r"[\s.,;(\ufe0f]", words.casefold())[0])
    return " ".join(words.split()).rstrip(".,;" if kind == "choice" else "")


def _split(words: str) -> list[str]:
    """At commas, semicolons and line ends that are outside brackets."""
    items, depth = [""], 0
    for letter in words:
        depth = max(depth + (letter in "([{（") - (letter in ")]}）"), 0)
        if letter in ",;\n，；、" and not depth:
            items.append("")
        else:
            items[-1] += letter
    return items


def _number(typed: str, has_decimal_point: bool) -> int | Fraction | None:
    sign, typed = -1 if typed[0] in "-−–" else 1, typed.lstrip("-+−–")
    typed = re.sub(_GLYPH, lambda glyph: " " + unicodedata.normalize("NFKC", glyph[0]), typed)
    typed = re.sub("[\xa0\u202f]", "", typed).replace("⁄", "/")
    # A comma before three digits groups thousands in any language. A point does so only where decimals take a comma.
    typed = re.sub(r"(?<!^0),(?=\d{3}\b)" if has_decimal_point else r"(?<!^0)[,.](?=\d{3}\b)", "", typed)
    if "," in typed and has_decimal_point:
        return None  # "1,5" may be one and a half, or two numbers.
    try:
        number = sign * sum(map(Fraction, typed.replace(",", ".").split()), Fraction())
    except (ZeroDivisionError, ValueError):
        return None
    return int(number) if number.denominator == 1 else number
