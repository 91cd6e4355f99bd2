"""Cuts the sections that are entries out of a rendered Markdown page.

The entries were found by a scan of the source. Here each is matched to a heading that the page really has.
"""

from collections.abc import Callable
from difflib import SequenceMatcher
from html import escape
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from rulebinder.model.books import Page
from rulebinder.model.entries import WHOLE_PAGE, Entry
from rulebinder.model.names import make_id
from rulebinder.text.records import fingerprint
from rulebinder.text.tree import HEADINGS, inner_html, parse, select, text_of


class Section(NamedTuple):
    """An entry's HTML. `notes` are the footnotes that it refers to, which its page lists at the foot."""

    heading: str
    body: str
    notes: str


class CutPage(NamedTuple):
    """`frame` is the page with a mark in place of each section. `sections` are by entry id."""

    frame: str
    sections: dict[str, Section]


def cut_page(page: Page, markup: str, mark: Callable[[Entry], str]) -> CutPage:
    """An entry whose heading the page doesn't show as one, as inside raw HTML, gets an anchor and no section."""
    if not page.entries:
        return CutPage(markup, {})
    tree = parse(markup)
    _mark_records([entry for entry in page.entries if entry.record], tree)
    headings = _rendered_headings(page, tree)
    notes = {f"#{note.id}": (at, note) for at, note in enumerate(select(tree, ".footnote > ol > li"), 1)}
    ends = _ends_of_sections(page, headings)
    sections = {}
    # From the last to the first, so that a section within another is a mark by the time that one is cut.
    for entry in sorted(
        (each for each in page.entries if not each.record), key=lambda entry: entry.heading or 0, reverse=True
    ):
        if entry.heading == WHOLE_PAGE:
            nodes = [node for node in tree.iter(include_text=True) if not _is_footnotes(node)]
            top = next((node for node in nodes if not node.is_empty_text_node), None)
            start = nodes.index(top) + 1 if top and top.tag == "h1" else 0
        elif heading := headings.get(entry.heading or 0):
            nodes, start = _section_at(heading, ends), 1
        else:
            holders = (block for block in tree.iter() if entry.name in block.text())
            _insert(f'<span id="{escape(entry.anchor)}"></span>', next(holders, None), tree)
            continue
        cited = {ref.attrs.sget("href") for node in nodes if notes for ref in select(node, ".footnote-ref")}
        listed = "".join(
            f'<li id="{escape(href[1:])}" value="{at}">{inner_html(note)}</li>'
            for href, (at, note) in notes.items()
            if href in cited
        )
        html = [node.html or "" for node in nodes]
        sections[entry.id] = Section(
            "".join(html[:start]),
            "".join(html[start:]).strip(),
            listed and f'<div class="footnote"><ol>{listed}</ol></div>',
        )
        ends[_insert(mark(entry), nodes[0] if nodes else None, tree).mem_id] = ends.get(
            nodes[0].mem_id if nodes else 0, 0
        )
        for node in nodes:
            ends.pop(node.mem_id, None)
            node.decompose()
    return CutPage(inner_html(tree), sections)


def _mark_records(entries: list[Entry], tree: LexborNode) -> None:
    """A row or a list item stays in its table or list, and gets its entry's key and anchors."""
    ids = {element.id for element in select(tree, "[id]")} if entries else set()
    elements = {fingerprint(each): each for each in reversed(select(tree, "tr, li") if entries else [])}
    for entry in entries:
        element = elements.get(entry.record) or next(
            (each for each in reversed(elements.values()) if entry.name in each.text()), None
        )
        if element:
            element.attrs["data-entry"] = entry.key
            inside = element.css_first("td, th") if element.tag == "tr" else element
            for id_ in (id_ for id_ in (entry.id, *entry.was) if id_ not in ids):
                if element.id:
                    _insert(
                        f'<span id="{escape(id_)}"></span>', inside and inside.first_child, inside or element
                    )
                else:
                    element.attrs["id"] = id_


def _insert(markup: str, before: LexborNode | None, tree: LexborNode) -> LexborNode:
    """Puts one element before a node, or else at the tree's end, and gives it."""
    element = parse(markup).first_child
    assert element
    before.insert_before(element) if before else tree.insert_child(element)
    placed = before.prev if before else tree.last_child
    assert placed
    return placed


def _rendered_headings(page: Page, tree: LexborNode) -> dict[int, LexborNode]:
    """The element of each heading that the scan found, by its index. An extension may reword, add or drop some."""
    elements = select(tree, ", ".join(HEADINGS))
    typed = [(f"h{heading.level}", make_id(heading.title)) for heading in page.headings]
    shown = [(element.tag or "", make_id(text_of(element))) for element in elements]
    if typed == shown:
        return dict(enumerate(elements))
    found = {}
    for _, start, end, first, last in SequenceMatcher(None, typed, shown, autojunk=False).get_opcodes():
        for index in range(start, end):
            tag, title = typed[index]
            # Leaves an element for each of the headings that follow.
            near = [
                at
                for at in range(first, min(max(last - end + index, first) + 1, last))
                if shown[at][0] == tag
            ]
            if near:
                at = max(near, key=lambda at: SequenceMatcher(None, title, shown[at][1]).ratio())
                found[index], first = elements[at], at + 1
    return found


def _ends_of_sections(page: Page, headings: dict[int, LexborNode]) -> dict[int, int]:
    """The highest level of heading that each element is or holds. It ends a section of that level or below."""
    levels: dict[int, int] = {}
    for index, heading in headings.items():
        node: LexborNode | None = heading
        while node:
            levels[node.mem_id] = min(page.headings[index].level, levels.get(node.mem_id, len(HEADINGS)))
            node = node.parent
    return levels


def _section_at(heading: LexborNode, ends: dict[int, int]) -> list[LexborNode]:
    """A heading and what follows it within the same element, so that a section never cuts through one."""
    level = ends[heading.mem_id]
    while (box := heading.parent) and box.tag != "body" and text_of(box) == text_of(heading):
        heading = box
    nodes = [heading]
    while (node := nodes[-1].next) and ends.get(node.mem_id, level + 1) > level and not _is_footnotes(node):
        nodes.append(node)
    return nodes


def _is_footnotes(node: LexborNode) -> bool:
    return node.tag == "div" and node.attrs.get("class") == "footnote"
