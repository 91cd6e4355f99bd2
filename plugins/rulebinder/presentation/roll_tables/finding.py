"""Finds the roll tables of a text, and names them."""

import re
from collections import Counter
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from rulebinder.presentation.roll_tables.columns import Layout, read_layout
from rulebinder.text.records import words_in
from rulebinder.text.tree import HEADINGS, select

_CAPTION = re.compile(r"(?:Table|Tabelle|Таблица): +(.+)")
_LONGEST_NAME = 80


class FoundTable(NamedTuple):
    element: LexborNode
    name: str
    layout: Layout


def find_tables(tree: LexborNode, title: str, language: str) -> list[FoundTable]:
    """`title` stands in for a heading until the text has one of its own."""
    found: list[tuple[LexborNode, str, str, Layout]] = []
    heading: LexborNode | None = None
    for element in select(tree, ", ".join([*HEADINGS, "table:not(.highlighttable, .no-terms, .no-terms *)"])):
        if element.tag != "table":
            heading = element
            continue
        above, lines = words_in(heading) if heading else title, _lines_above(element)
        caption = _caption(element, lines)
        around = [caption or above, *map(words_in, lines), above]
        if layout := read_layout(element, around, language):
            found.append((element, caption, above.rstrip(": "), layout))
    sharing = Counter(above for _, caption, above, _ in found if not caption)
    tables = []
    for element, caption, above, layout in found:
        column = layout.columns[0]
        parts = [above, column.rows[0].results[0][0] if sharing[above] > 1 or not above else ""]
        tables.append(FoundTable(element, caption or ": ".join(filter(None, parts)) or column.dice, layout))
    return tables


def _lines_above(table: LexborNode) -> list[LexborNode]:
    """The paragraph before a table, and the one before that if the first is only a caption."""
    lines: list[LexborNode] = []
    node = table
    while True:
        if not node.prev and node.parent and node.parent.tag in ("div", "figure", "blockquote"):
            node = node.parent
            continue
        if not node.prev or node.prev.tag in (*HEADINGS, "table", "pre", "hr"):
            return lines
        node = node.prev
        if node.is_element_node:
            lines.append(node)
            if len(lines) > 1 or not _as_caption(node):
                return lines


def _caption(table: LexborNode, lines: list[LexborNode]) -> str:
    own = (words_in(child) for child in table.iter() if child.tag == "caption")
    return next(own, "") or (_as_caption(lines[0]) if lines else "")


def _as_caption(line: LexborNode) -> str:
    """A line that opens with "Table:", or is all in bold and no sentence."""
    words = words_in(line)
    if found := _CAPTION.fullmatch(words):
        return found[1]
    is_bold = words == " ".join(map(words_in, select(line, "strong, b, figcaption, .admonition-title")))
    return words.rstrip(": ") if is_bold and len(words) <= _LONGEST_NAME and not words.endswith(".") else ""
