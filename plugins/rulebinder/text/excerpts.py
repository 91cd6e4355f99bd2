"""Makes a page's HTML fit to stand somewhere else, whole or shortened: on a card, or in the glossary."""

import re
from urllib.parse import urljoin

from selectolax.lexbor import LexborNode

from rulebinder.text.addresses import ROOT
from rulebinder.text.tree import following, inner_html, parse, remove, select, text_of

_OPENING_ENOUGH = 160
_OPENING_MOST = 500
_PROSE = ("p", "ul", "ol")
_BEST_CUTS = (re.compile(r"[.!?](?=\s)|[。！？]"), re.compile(r"\S(?=\s)"), re.compile(r"\S"))
_IS_ABSOLUTE = re.compile(f"[a-zA-Z][\\w+.-]*:|/|{ROOT}")


def portable(markup: str, url: str) -> str:
    """Markup from the page at `url` with nothing that needs that page: no ids, and links from the root."""
    if " id=" not in markup and markup.count(" href=") + markup.count(" src=") == markup.count(ROOT):
        return markup
    tree = parse(markup)
    remove(tree, ".headerlink, .footnote-backref")
    for mark in select(tree, ".footnote-ref"):
        mark.unwrap()
    for tabs in reversed(select(tree, ".tabbed-set")):
        _show_every_tab(tabs)
    for element in select(tree, "[id]:not(svg *)"):
        del element.attrs["id"]
    for element in select(tree, "[data-entry]"):
        del element.attrs["data-entry"]
    for name in ("href", "src"):
        for element in select(tree, f"[{name}]:not(svg *)"):
            if not _IS_ABSOLUTE.match(address := element.attrs.sget(name)):
                element.attrs[name] = ROOT + urljoin(f"/{url}", address)[1:]
    return inner_html(tree)


def _show_every_tab(tabs: LexborNode) -> None:
    """Tabs switch by their ids, so away from their page each stands under its label."""
    labels = select(tabs, ".tabbed-set > label, .tabbed-labels > label")
    bodies = select(tabs, ".tabbed-block") or select(tabs, ".tabbed-content")
    del tabs.attrs["class"]
    tabs.inner_html = "".join(
        f"<p><b>{inner_html(label)}</b></p>{inner_html(body)}"
        for label, body in zip(labels, bodies, strict=False)
    )


def opening(markup: str) -> str:
    """The first paragraphs and lists, until there is enough to be of use. An ellipsis shows that more follows."""
    blocks = ((block, words) for block in parse(markup).iter() if (words := text_of(block)))
    taken: list[str] = []
    length, leads_on, has_more = 0, False, False
    for block, words in blocks:
        if block.tag in _PROSE and (length < _OPENING_ENOUGH or leads_on):
            taken.append(block.html or "")
            length, leads_on = length + len(words), words.endswith(":")
        else:
            has_more = True
            if taken:
                break
    start = "".join(taken) or markup
    return shortened(start, _OPENING_MOST, goes_on=bool(taken) and has_more)


def shortened(markup: str, most: int, *, goes_on: bool = False) -> str:
    """The markup within so many letters, to the end of a sentence or else of a word, and then an ellipsis."""
    tree = parse(markup)
    nodes = [node for node in tree.traverse(include_text=True) if node.is_text_node]
    text = "".join(node.text() for node in nodes).rstrip()
    if len(text) <= most and not goes_on:
        return markup
    ends = (cut.end() for cuts in _BEST_CUTS for cut in [*cuts.finditer(text, most // 2, most)][-1:])
    left = len(text) if len(text) <= most else next(ends, most)
    for node in nodes:
        if left <= len(words := node.text()):
            above: LexborNode | None = node
            while above and above.tag != "body":
                for later in following(above):
                    later.decompose()
                above = above.parent
            node.replace_with(f"{words[:left]} …")
            break
        left -= len(words)
    return inner_html(tree)
