"""Finds the shape that lines such as "Class 2 Sloop (Oak, Pine)" share: their fixed words and their blanks."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(r"\([^()]*\)|\d+(?:st|nd|rd|th)?|[^\W\d]+|\s+|.")
_ASIDE = re.compile(r"(.+?)(?: \(([^()]+)\))?")
_SEPARATORS = (",", ";", ":", "·", "|", "—")
_NUMBER, _WORDS = "{#}", "{}"
_MOST_BLANKS = 4
_FEW_FIRST_WORDS = 8


class Blank(NamedTuple):
    values: list[str]
    is_number: bool = False


class Shape(NamedTuple):
    """`forms` have a `{}` for each blank: one with the aside in brackets that ends some lines, and one without.

    `word` is the first fixed word, if there is any.
    """

    forms: list[str]
    blanks: list[Blank]
    word: str


def common_shapes(lines: list[str]) -> Iterator[Shape]:
    """The most common shape, and then the most common among the rest."""
    least = max(len(lines) // 20, 3)
    rest = [found.groups("") for line in lines if (found := _ASIDE.fullmatch(re.sub("[{}]", "", line)))]
    for _ in range(2):
        # Lines with a number go first, so that the others can stand for its zero.
        numbered = [line for line, _ in rest if re.search(r"\d", line)]
        leading = numbered if 3 * len(numbered) > len(rest) else [line for line, _ in rest]
        often = Counter(word for line in leading for word in set(_TOKEN.findall(line)) if word.isalpha())
        fixed = {word for word, count in often.items() if count > 0.8 * len(leading)}
        split = [(*_split(line, fixed), aside) for line, aside in rest]
        forms = Counter(_split(line, fixed)[0] for line in leading)
        form, count = next(iter(forms.most_common()), ("", 0))
        marks = re.findall(r"\{#?\}", form)
        is_glued = re.search(r"[\w}]\{|\}\w", form)
        if count < least or form == _WORDS or is_glued or not 0 < len(marks) <= _MOST_BLANKS:
            return
        rows = [values for each, values, _ in split if each == form]
        asides = [aside for each, _, aside in split if each == form and aside]
        rest = [line for line, (each, _, _) in zip(rest, split, strict=True) if each != form]
        blanks = [Blank([row[at] for row in rows], mark == _NUMBER) for at, mark in enumerate(marks)]
        form, blanks = _with_first_word_apart(form, blanks)
        form, word = form.replace(_NUMBER, _WORDS), next((w for w in _TOKEN.findall(form) if w in fixed), "")
        if len(asides) < max(count // 20, 2):
            yield Shape([form], blanks, word)
        else:
            yield Shape(
                [f"{form} ({_WORDS})", *[form] * (len(asides) < count)], [*blanks, Blank(asides)], word
            )


def _split(line: str, fixed: set[str]) -> tuple[str, list[str]]:
    """The line with a mark for each number and each run of words that vary, and what stood there."""
    form, values = "", list[str]()
    for token in _TOKEN.findall(line):
        if token[0].isdigit():
            form, values = form + _NUMBER, [*values, token]
        elif (
            token in fixed
            or token in _SEPARATORS
            or token.isspace()
            or (token == "-" and form.endswith(_NUMBER))
        ):
            form += token
        elif form.rstrip().endswith(_WORDS):
            values[-1] += " " * form.endswith(" ") + token
            form = form.rstrip()
        else:
            form, values = form + _WORDS, [*values, token]
    return form, values


def _with_first_word_apart(form: str, blanks: list[Blank]) -> tuple[str, list[Blank]]:
    """A size and a kind in a row are two fields: every value has two words, and they combine freely."""
    firsts, _, seconds = zip(*(value.partition(" ") for value in blanks[0].values), strict=True)
    are_two = all(seconds) and len(set(blanks[0].values)) > max(len(set(firsts)), len(set(seconds)))
    if form.startswith(_WORDS) and are_two and len(set(firsts)) <= _FEW_FIRST_WORDS:
        return f"{_WORDS} {form}", [Blank(list(firsts)), Blank(list(seconds)), *blanks[1:]]
    return form, blanks
