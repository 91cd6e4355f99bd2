"""Marks the lines of a card that make up its stat block, so that they can be set tight. No word changes."""

from collections.abc import Iterator
from itertools import groupby

from selectolax.lexbor import LexborNode

from rulebinder.model.fields import Category
from rulebinder.model.names import make_id
from rulebinder.text.tree import inner_html, parse, select

_COLONS = (":", "：")


def with_stat_lines(card: str, category: Category) -> str:
    """A stat block is a run of paragraphs or list items that each open with a bold label, one of them a field's."""
    known = {make_id(name) for field in category.fields.values() for name in (field.id, field.label)}

    def is_stats(block: LexborNode) -> bool:
        return all(make_id(label) in known or label.endswith(_COLONS) for label in _labels(block))

    tree = parse(card)
    for part in select(tree, "[data-part]"):
        for are_stats, blocks in groupby(part.iter(), is_stats):
            run = list(blocks)
            if are_stats and any(make_id(label) in known for block in run for label in _labels(block)):
                for block in run:
                    block.attrs["class"] = f"{block.attrs.get('class') or ''} rb-stat-lines".strip()
    return inner_html(tree)


def _labels(block: LexborNode) -> Iterator[str]:
    return map(_label, block.iter() if block.tag == "ul" else [block])


def _label(line: LexborNode) -> str:
    """The bold words that open a line, with their colon even if that isn't bold."""
    bold = line.css_first("strong, b") if line.tag in ("p", "li") else None
    if not bold or not (label := bold.text().strip()) or not (words := line.text().strip()).startswith(label):
        return ""
    return label + ":" * words[len(label) :].lstrip().startswith(_COLONS)
