"""Some HTML as its sentences, heading by heading. A row of a table counts as one sentence."""

import re
from typing import NamedTuple

from rulebinder.text.tree import BLOCKS, HEADINGS, NOT_READ, parse, remove, select

# Control characters that are put into the tree as marks, so that its text can be read in one pass.
_HEADING, _BLOCK, _CELL = "\x91", "\x92", "\x93"
_ANY_HEADING = ", ".join(HEADINGS)
_ENDS_A_SENTENCE = ", ".join(tag for tag in (*BLOCKS, "br", "label") if tag not in ("td", "th"))
_SENTENCE_END = re.compile(r"""(?:(?<=[.!?])|(?<=[.!?]["'”’»)])) |(?<=[。！？])""")
# A shorter one is a label or an abbreviation, and belongs with what follows.
_SHORTEST = 30
_LEFT_OUT = "data-search-exclude"


class Stretch(NamedTuple):
    """A heading and what follows it up to the next. Level 0 is what stands before the first."""

    level: int
    id: str
    title: str
    sentences: list[str]

    @property
    def with_title(self) -> list[str]:
        return [self.title, *self.sentences] if self.title else self.sentences


class Prose(NamedTuple):
    """`mentions` has an entry's key for each link to it. `tables` has each roll table's anchor and name."""

    stretches: list[Stretch]
    mentions: list[str]
    tables: tuple[tuple[str, str], ...] = ()


def read_prose(markup: str) -> Prose:
    """What has the attribute `data-search-exclude` is left out. On a heading, that covers its text."""
    tree = parse(markup)
    remove(tree, f"{NOT_READ}, svg, [{_LEFT_OUT}]:not({_ANY_HEADING})")
    for cell in select(tree, "td, th"):
        cell.insert_after(_CELL)
    for block in select(tree, _ENDS_A_SENTENCE):
        block.insert_before(_BLOCK)
        block.insert_after(_BLOCK)
    headings = select(tree, _ANY_HEADING)
    titles = [" ".join(heading.text().replace(_BLOCK, " ").split()) for heading in headings]
    mark = _HEADING
    while mark in markup:
        mark += _HEADING
    for heading in headings:
        heading.insert_before(f" {mark} ")
        heading.insert_after(f" {mark} ")
    first, *texts = tree.text().split(mark)[::2]
    found = [Stretch(0, "", "", _sentences(first))]
    for heading, title, text in zip(headings, titles, texts, strict=False):
        if _LEFT_OUT not in heading.attrs:
            found.append(
                Stretch(HEADINGS.index(heading.tag or "") + 1, heading.id or "", title, _sentences(text))
            )
    tables = tuple(
        (each.id or "", each.attrs.sget("data-name")) for each in select(tree, "table[data-table]")
    )
    return Prose(found, [term.attrs.sget("data-term") for term in select(tree, "a[data-term]")], tables)


def _sentences(text: str) -> list[str]:
    found: list[str] = []
    for block in filter(str.strip, text.split(_BLOCK)):
        cells = [" ".join(cell.split()) for cell in block.split(_CELL)]
        pieces = [" · ".join(filter(None, cells))] if len(cells) > 1 else _SENTENCE_END.split(cells[0])
        start = len(found)
        for piece in filter(None, pieces):
            if len(found) > start and (len(found[-1]) < _SHORTEST or piece[0].islower()):
                found[-1] += f" {piece}"
            else:
                found.append(piece)
    return found
