"""Finds fields in a line of plain text by an author's pattern, such as `{weight} kg`."""

import re
from collections.abc import Mapping

from rulebinder.model.fields import CategoryField, FieldPattern
from rulebinder.sources.field_values import NUMBER

NAME = "name"
"""`{name}` takes the entry's name out of its heading."""
BLANK = re.compile(r"\{([^{}]*)\}")

# A value never ends inside brackets. A choice holds no end of a sentence, and no comma unless it ends the line.
# The bounds keep a pattern with several blanks from trying every way to split a long paragraph.
_WORDS = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\)){1,200}?"
_CHOICE = r"(?:[^()!?:.%s]|\.(?!\s+[^\W\d])|\([^()]*\)){1,60}?"
_INSIDE = {"choice": _CHOICE % ","}
_AT_END = {"choice": _CHOICE % ""}
_LONGEST_LINE = 2_000


class PatternMatcher:
    """An empty blank, `{}`, passes over some words."""

    def __init__(self, pattern: FieldPattern, fields: Mapping[str, CategoryField]) -> None:
        self.pattern = pattern
        pieces = BLANK.split(pattern.match.strip())
        literals, self.ids = pieces[::2], [id_.strip() for id_ in pieces[1::2]]
        self.gives = {id_ for id_ in (*self.ids, *pattern.sets) if id_}
        self.has_words = any(letter.isalpha() for literal in literals for letter in literal)
        self._needed = [word.casefold() for literal in literals for word in _plain(literal).split()]
        expression = r"(?<!\w)" * literals[0][:1].isalnum() + _literal(literals[0])
        for at, (id_, after) in enumerate(zip(self.ids, literals[1:], strict=True)):
            kind = fields[id_].kind if id_ in fields else "text"
            is_first, is_last = at == 0 and not literals[0], at == len(self.ids) - 1 and not after
            if kind == "number":
                expression += r"(?<![\w/])(?<![0-9][.,])" * is_first + f"({NUMBER})(?:st|nd|rd|th)?"
            else:
                words = _AT_END.get(kind, ".+") if is_last else _INSIDE.get(kind, _WORDS)
                expression += "^" * is_first + f"({words})" + "$" * is_last
            expression += _literal(after)
        self._exact, self._loose = re.compile(expression), re.compile(expression, re.I)

    def find(self, line: str, *, any_case: bool = False) -> dict[str, str] | None:
        """The words of each field, with those that the pattern sets."""
        line = line[:_LONGEST_LINE]
        folded = _plain(line).casefold()
        if not all(word in folded for word in self._needed):
            return None
        found = self._exact.search(line) or (self._loose.search if any_case else self._loose.fullmatch)(line)
        if not found:
            return None
        blanks = zip(self.ids, found.groups(), strict=True)
        return {id_: words.strip() for id_, words in blanks if id_} | dict(self.pattern.sets)


def _plain(words: str) -> str:
    return words.replace("’", "'").replace("–", "-").replace("—", "-")


def _literal(words: str) -> str:
    """Any spacing, apostrophe or dash will do."""
    alike = {" ": r"\s+", "'": "['’]", "-": "[-–—]"}
    return "".join(alike.get(letter) or re.escape(letter) for letter in re.sub(r"\s+", " ", _plain(words)))
