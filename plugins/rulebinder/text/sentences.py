"""Some HTML as its sentences, heading by heading. A row of a table counts as one sentence."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from rulebinder.text.records import is_head, own_rows
from rulebinder.text.tree import BLOCKS, HEADINGS, NOT_READ, parse, remove, select

AFTER_A_LABEL = ":\u00a0"
"""Follows a column's title in a row's sentence. No other sentence has that space, so a script can tell."""

# Control characters that are put into the tree as marks, so that its text can be read in one pass.
_HEADING, _BLOCK = "\x91", "\x92"
_ANY_HEADING = ", ".join(HEADINGS)
_ENDS_A_SENTENCE = ", ".join(tag for tag in (*BLOCKS, "br", "label") if tag not in ("td", "th"))
_SENTENCE_END = re.compile(r"""(?:(?<=[.!?])|(?<=[.!?]["'”’»)])) |(?<=[。！？])""")
# A shorter one is a label or an abbreviation, and belongs with what follows.
_SHORTEST, _LONGEST_TITLE = 30, 60
_UNIT = re.compile(r"\d [a-z]{1,3}\.$")
_LEFT_OUT = "data-search-exclude"
# A few words that open with two letters, and are no sentence.
_NAME = re.compile(r"[^\W\d]{2}[^\s.!?]*(?: [^\s.!?]+){0,4}(?: \([^()]{1,40}\))?")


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
    """`mentions` has an entry's key for each link to it. `tables` has each roll table's anchor and name.

    `rows` has the sentence of each row of a table, with the name in its first cell if it has one.
    """

    stretches: list[Stretch]
    mentions: list[str]
    tables: tuple[tuple[str, str], ...] = ()
    rows: Mapping[str, str] = {}


def read_prose(markup: str) -> Prose:
    """What has the attribute `data-search-exclude` is left out. On a heading, that covers its text."""
    tree = parse(markup)
    if "footnote" in markup:
        _move_footnotes(tree)
    remove(tree, f"{NOT_READ}, svg, [{_LEFT_OUT}]:not({_ANY_HEADING})")
    mentions = [term.attrs.sget("data-term") for term in select(tree, "a[data-term]")]
    for block in select(tree, _ENDS_A_SENTENCE):
        block.insert_before(_BLOCK)
        block.insert_after(_BLOCK)
    # A table with headings in it only lays a page out.
    tables = select(tree, f"table:not(table *, :has({_ANY_HEADING}))")
    rolled = tuple(
        (each.id or "", each.attrs.sget("data-name")) for each in select(tree, "table[data-table]")
    )
    rows = dict(row for table in tables for row in _rows_as_sentences(table))
    headings = select(tree, _ANY_HEADING)
    titles = list(map(_words, headings))
    mark = _HEADING
    while mark in markup:
        mark += _HEADING
    for heading in headings:
        heading.insert_before(f" {mark} ")
        heading.insert_after(f" {mark} ")
    first, *texts = tree.text().split(mark)[::2]
    found = [Stretch(0, "", "", _sentences(first, rows))]
    for heading, title, text in zip(headings, titles, texts, strict=False):
        if _LEFT_OUT not in heading.attrs:
            level = HEADINGS.index(heading.tag or "") + 1
            found.append(Stretch(level, heading.id or "", title, _sentences(text, rows)))
    return Prose(found, mentions, rolled, rows)


def _words(node: LexborNode) -> str:
    return " ".join(node.text().replace(_BLOCK, " ").split())


def _move_footnotes(tree: LexborNode) -> None:
    """Each goes after the block that cites it. One that is cited elsewhere, as by an entry, is read there."""
    marks = {mark.attrs.sget("href"): mark for mark in reversed(select(tree, "a.footnote-ref"))}
    for note in reversed(select(tree, ".footnote > ol > li")):
        block = marks.get(f"#{note.id}")
        while block and block.tag not in ("p", "table", "li", *HEADINGS):
            block = block.parent
        if block:
            block.insert_after(note.clone())
    remove(tree, ".footnote")


def _rows_as_sentences(table: LexborNode) -> Iterator[tuple[str, str]]:
    """Puts a sentence in place of each row, in which a cell follows its column's title. Gives each with its name."""
    rows = [(row, [cell for cell in row.iter() if cell.tag in ("td", "th")]) for row in own_rows(table)]
    titles: list[str] = []
    while len(rows) > 1 and not any(titles) and is_head(rows[0][1]):
        row, cells = rows.pop(0)
        titles = [_words(cell).rstrip(":： ") for cell in cells]
        row.decompose()
    for row, cells in rows:
        words = list(map(_words, cells))
        name = words[0] if any(words[1:]) and _NAME.fullmatch(words[0]) else ""
        labels = titles if len(titles) == len(words) else [""] * len(words)
        sentence = " · ".join(
            f"{label}{AFTER_A_LABEL}{cell}" if label and (at or not name) else cell
            for at, (label, cell) in enumerate(zip(labels, words, strict=True))
            if cell.strip("-–— ")
        )
        row.replace_with(f"{_BLOCK}{sentence}{_BLOCK}")
        yield sentence, name


def _sentences(text: str, rows: Container[str]) -> list[str]:
    found: list[str] = []
    for block in filter(str.strip, text.split(_BLOCK)):
        start = len(found)
        for piece in [block] if block in rows else filter(None, _SENTENCE_END.split(" ".join(block.split()))):
            if len(found) > start and _goes_on(found[-1], piece):
                found[-1] += f" {piece}"
            else:
                found.append(piece)
    return found


def _goes_on(before: str, piece: str) -> bool:
    """Whether the stop between them only ends a label, a title such as "Using a Longer Rope.", or a unit."""
    if len(before) < _SHORTEST or piece[0].islower():
        return True
    is_title = len(before) < _LONGEST_TITLE and before[0].isupper()
    if is_title and not any(len(word) > 3 and word.islower() for word in before.split()):
        return True
    return piece[0].isdigit() and bool(_UNIT.search(before))


def with_titles_once(sentences: Iterable[str]) -> str:
    """The text as its page has it, where a column's title doesn't stand again in each row."""
    cells = [
        cell.rpartition(AFTER_A_LABEL)
        for sentence in sentences
        for cell in (sentence.split(" · ") if AFTER_A_LABEL in sentence else [sentence])
    ]
    return " ".join([*dict.fromkeys(title for title, _, _ in cells), *(words for _, _, words in cells)])
