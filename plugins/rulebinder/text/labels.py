"""Finds the labelled values of a text: `**Color:** deep red`, or `**Width** 15 **Height** 30`."""

import re
from collections.abc import Callable, Iterator

from rulebinder.text.tree import BLOCKS, parse, select, text_of

# Two noncharacters, which mark where bold starts and ends in plain text.
_START, _END = "\ufdd1", "\ufdd2"
_BOLD = re.compile(f"{_START}([^{_START}{_END}]*){_END}(\\s*[:：])?")
_MARKS = str.maketrans("", "", _START + _END)
_COLON = re.compile("[:：]")
_ITEM_END = re.compile(r"[,;|·•—]\s?$")
_NUMBER_START = re.compile(r"\s*[-+−–]?[\d¼-¾⅐-⅞]")


class TextLines:
    """Some HTML as the lines that a reader sees."""

    def __init__(self, markup: str) -> None:
        tree = parse(markup)
        # A bold tag that was never closed holds whole paragraphs, and would hide their labels.
        for unclosed in select(tree, f":is(strong, b):has({', '.join(BLOCKS)})"):
            unclosed.unwrap()
        for bold in select(tree, ":is(strong, b):not(strong *, b *)"):
            bold.insert_before(_START)
            bold.insert_after(_END)
        self._marked: list[str] = []
        for block in text_of(tree).split("\n\n"):
            for at, line in enumerate(filter(None, map(str.strip, block.split("\n")))):
                if at and _is_wrapped(self._marked[-1], line):
                    self._marked[-1] += f" {line}"
                else:
                    self._marked.append(line)
        self.lines = [line.translate(_MARKS) for line in self._marked]

    def labelled(self, is_label: Callable[[str], object]) -> Iterator[tuple[str, str]]:
        """Each label that `is_label` knows, with its value: the words up to the next label or the line's end."""
        for line in (line for line in self._marked if _START in line):
            bolds = [(bold, bool(bold[2] or _COLON.search(bold[1]))) for bold in _BOLD.finditer(line)]
            # In mid-sentence, bold without a colon is only emphasis, but for an item such as ", **Width** 15".
            opens_line = bool(bolds) and bolds[0][0].start() == 0
            for at, (bold, has_colon) in enumerate(bolds):
                label, *inside = _COLON.split(bold[1], maxsplit=1)
                is_in_run = _ITEM_END.search(line, 0, bold.start()) and _NUMBER_START.match(line, bold.end())
                if (has_colon or opens_line or is_in_run) and is_label(label.strip()):
                    ends = (
                        later
                        for later, colon in bolds[at + 1 :]
                        if colon or not has_colon or is_label(later[1])
                    )
                    end = next((later.start() for later in ends), len(line))
                    value = "".join([*inside, line[bold.end() : end]]).translate(_MARKS)
                    yield label.strip(), value.strip().removeprefix("— ").removeprefix("– ").rstrip(" ,;|·•")


def _is_wrapped(before: str, line: str) -> bool:
    """Whether a line break of the source only wraps a long line."""
    is_open = before.endswith(",") or before.count("(") > before.count(")")
    return not line.startswith(_START) and (is_open or line[0].islower())
