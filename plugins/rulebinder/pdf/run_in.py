"""Joins words and phrases to the paragraphs beside them."""

from rulebinder.pdf.nodes import Inline, Node, node


def run_in(opening: list[Inline], blocks: list[Node]) -> list[Node]:
    """The blocks, with some words put at the start of their first paragraph."""
    if blocks and blocks[0]["t"] == "par":
        return [node("par", [*opening, " ", *blocks[0]["c"]]), *blocks[1:]]
    return [node("par", opening, sticky=bool(blocks)), *blocks]


def run_on(blocks: list[Node], ending: list[Inline]) -> list[Node]:
    """The blocks, with some words put at the end of their last paragraph."""
    if blocks and blocks[-1]["t"] == "par":
        return [*blocks[:-1], node("par", [*blocks[-1]["c"], " ", *ending])]
    return [*blocks, node("par", ending)]


def needing(blocks: list[Node], needs: list[Node]) -> list[Node]:
    """A list item with its conditions on a line below it, kept in the same column."""
    if not needs:
        return blocks
    return [*blocks[:-1], *(last | {"sticky": True} for last in blocks[-1:]), node("needs", needs)]


def dotted(phrases: list[list[Node]]) -> list[Node]:
    """Joins phrases into one paragraph, with dots between them. A list or table among them stays a block."""
    joined: list[Node] = []
    for blocks in filter(None, phrases):
        if joined and joined[-1]["t"] == "par":
            joined[-1:] = run_in([*joined[-1]["c"], "\u00a0·"], blocks)
        else:
            joined += blocks
    return joined
