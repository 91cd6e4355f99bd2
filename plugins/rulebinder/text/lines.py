"""Finds the line of a file on which something was typed, for the messages about it."""

import re
from bisect import bisect_right
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from rulebinder.model.entries import Text
from rulebinder.model.problems import Place, Problems
from rulebinder.text.files import decode
from rulebinder.text.source import without_code

_WORD = re.compile(r"[^\W_]+")
_HEADING = re.compile(r"^#{1,6} .*", re.M)
_MOST_BLANK_LINES = 8


class SourceFiles(NamedTuple):
    """How to read a book's files again: from the folder of mkdocs.yml, and in the book's language."""

    root: Path
    language: str

    def lines(self, path: str) -> list[str]:
        file = self.root / path
        return _read_lines(file, self.language, file.stat().st_mtime_ns) if file.is_file() else []


class SourceMap:
    """Leads from the words that a reader sees of a text back to its source, by lining the two up."""

    def __init__(self, text: Text, shown: str, files: SourceFiles, *, has_headings: bool = True) -> None:
        """`has_headings` says whether the words of headings are among those that are shown."""
        self._text, self._shown, self._files, self._has_headings = text, shown, files, has_headings

    @cached_property
    def _offsets(self) -> tuple[list[int], list[int]]:
        """Where each shown word starts, and where the same word starts in the source."""
        from rapidfuzz.distance import Levenshtein

        source = without_code(self._text.source)
        if not self._has_headings:
            source = _HEADING.sub(lambda heading: " " * len(heading[0]), source)
        shown, typed = (list(_WORD.finditer(each)) for each in (self._shown, source))
        words = [word[0] for word in shown], [word[0] for word in typed]
        pairs: dict[int, int] = {}
        lefts = [list(range(len(shown))), list(range(len(typed)))]
        # The second round places what Markdown has moved, such as footnotes.
        for _ in range(2):
            sides = ([side[at] for at in left] for side, left in zip(words, lefts, strict=True))
            for block in Levenshtein.editops(*sides).as_matching_blocks():
                pairs |= {lefts[0][block.a + n]: lefts[1][block.b + n] for n in range(block.size)}
            lefts = [sorted({*lefts[0]} - pairs.keys()), sorted({*lefts[1]} - {*pairs.values()})]
        order = sorted(pairs)
        return [shown[at].start() for at in order], [typed[pairs[at]].start() for at in order]

    def place(self, offset: int) -> Place:
        """Where the first word at or after an offset of the shown text was typed."""
        shown, typed = self._offsets
        at = min(bisect_right(shown, offset - 1), len(shown) - 1)
        return place_in(self._text, typed[at] if typed else 0, self._files)


def place_in(text: Text, offset: int, files: SourceFiles) -> Place:
    """The line of its file that holds a spot of a text."""
    source, (path, first) = text.source, text.place
    lines = files.lines(path)
    counted = first + source.count("\n", 0, offset)
    line = source[source.rfind("\n", 0, offset) + 1 :].partition("\n")[0].strip()
    if counted <= len(lines) and line in lines[counted - 1]:
        return Place(path, counted)
    # YAML folds lines and a quoted cell holds several, so the text's words are followed through the file.
    number, column = first - 1, 0
    for word in _WORD.finditer(source):
        for ahead in range(number, min(number + _MOST_BLANK_LINES, len(lines))):
            if (found := lines[ahead].find(word[0], column if ahead == number else 0)) >= 0:
                number, column = ahead, found + len(word[0])
                break
        if word.end() > offset:
            break
    return Place(path, number + 1)


def line_with(word: str, start: Place, files: SourceFiles) -> Place:
    """The first line, from a place on, that holds a word outside a comment."""
    lines = files.lines(start.path)
    pattern = re.compile(rf"[^#]*(?<![\w-]){re.escape(word)}(?![\w-])", re.I)
    numbers = (n for n in range(start.line, len(lines) + 1) if pattern.match(lines[n - 1]))
    return Place(start.path, next(numbers, start.line))


@lru_cache(maxsize=16)
def _read_lines(file: Path, language: str, _modified: int) -> list[str]:
    return (decode(file.read_bytes(), file.name, Problems(), language) or "").split("\n")
