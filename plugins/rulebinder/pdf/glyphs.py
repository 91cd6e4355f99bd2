"""Warns of the letters that none of an edition's fonts has, on the lines where they were typed."""

import json
import unicodedata
from collections.abc import Iterable

from rulebinder.model.problems import Place, Problems
from rulebinder.pdf.origins import Origin
from rulebinder.pdf.press import Press

_LINES_TO_A_FILE = 10
_LETTERS_TO_A_LINE = 8


def check_glyphs(
    document: object, font: str, origins: Iterable[Origin], elsewhere: Place, press: Press, problems: Problems
) -> None:
    """`elsewhere` is blamed for a letter that none of the origins holds."""
    used = {c for c in set(json.dumps(document, ensure_ascii=False)) if not c.isascii() and not c.isspace()}
    missing = press.missing_letters((c for c in used if unicodedata.category(c) not in ("Cf", "Cs")), font)
    files: dict[str, dict[int, dict[str, None]]] = {}
    for text, _ in origins if missing else ():
        for offset, line in enumerate(text.source.split("\n")):
            if found := [letter for letter in line if letter in missing]:
                lines = files.setdefault(text.place.path, {})
                lines.setdefault(text.place.line + offset, {}).update(dict.fromkeys(found))
    if unplaced := missing - {c for lines in files.values() for found in lines.values() for c in found}:
        files.setdefault(elsewhere.path, {}).setdefault(elsewhere.line, {}).update(
            dict.fromkeys(sorted(unplaced))
        )
    for path, lines in files.items():
        for at, number in enumerate(sorted(lines)[:_LINES_TO_A_FILE], 1):
            more = len(lines) - at if at == _LINES_TO_A_FILE else 0
            problems.warn(Place(path, number), _message(list(lines[number]), more), "missing-glyph")


def _message(letters: list[str], more_lines: int) -> str:
    named = ", ".join(f'"{letter}" (U+{ord(letter):04X})' for letter in letters[:_LETTERS_TO_A_LINE])
    named += f" and {len(letters) - _LETTERS_TO_A_LINE} more" if letters[_LETTERS_TO_A_LINE:] else ""
    also = f" More lines of this file lack glyphs: {more_lines:,}." if more_lines else ""
    return f'No font has {named}, so a box is printed.{also} Add a font under "print: fonts:" in book.yml.'
