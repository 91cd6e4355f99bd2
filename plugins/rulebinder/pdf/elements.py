"""Reads HTML into a tree, as forgivingly as a browser does."""

import re
from collections.abc import Iterator
from html import escape
from html.parser import HTMLParser

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCKS = frozenset(
    [
        *HEADINGS,
        *("p", "div", "ul", "ol", "li", "dl", "dt", "dd", "blockquote", "pre", "hr", "details", "summary"),
        *("table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th", "figure", "figcaption", "center"),
        *("section", "article", "aside", "header", "footer", "nav", "main", "address", "form", "fieldset"),
    ]
)
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_ROW_GROUPS = {"thead", "tbody", "tfoot"}
# For each tag: the open elements that it ends, and those past which it doesn't look.
_ENDS = {
    "li": ({"li"}, {"ul", "ol", "table"}),
    **dict.fromkeys(("dt", "dd"), ({"dt", "dd"}, {"dl", "table"})),
    **dict.fromkeys(("td", "th"), ({"td", "th", "caption"}, {"table"})),
    "tr": ({"tr", "td", "th", "caption"}, {"table"}),
    **dict.fromkeys(_ROW_GROUPS, ({*_ROW_GROUPS, "tr", "td", "th", "caption"}, {"table"})),
}
_ENDS_A_PARAGRAPH = ({"p"}, BLOCKS - {"p"})
_SVG = re.compile(r"<svg[\s>](?:(?!<svg[\s>]).)*?</svg>", re.S)
_DEEPEST = 100


class Element:
    __slots__ = ("attributes", "children", "classes", "is_block", "tag")

    def __init__(self, tag: str, attributes: dict[str, str]) -> None:
        self.tag, self.attributes = tag, attributes
        self.classes = attributes.get("class", "").split()
        self.children: list[Element | str] = []
        self.is_block = tag in BLOCKS

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def descendants(self) -> Iterator["Element"]:
        for child in self.elements():
            yield child
            yield from child.descendants()

    def text(self) -> str:
        if self.tag in ("br", "script"):
            return "\n"
        return "".join(child if isinstance(child, str) else child.text() for child in self.children)


def parse(markup: str) -> Element:
    """An inline `<svg>` comes out as an `<img>` whose `data-svg` holds its source, since case matters in it."""
    reader = _Reader()
    reader.feed(_SVG.sub(lambda svg: f'<img data-svg="{escape(svg[0])}">', markup))
    reader.close()
    return reader.open[0]


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("div", {})]

    def _end(self, tags: set[str], fences: frozenset[str] | set[str]) -> None:
        for at in range(len(self.open) - 1, 0, -1):
            if self.open[at].tag in tags:
                del self.open[at:]
            elif self.open[at].tag in fences:
                return

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = Element(tag, {name: value or "" for name, value in attrs})
        if element.is_block:
            self._end(*_ENDS.get(tag, _ENDS_A_PARAGRAPH))
            for parent in self.open:
                parent.is_block = True
        self.open[-1].children.append(element)
        if tag not in _VOID and len(self.open) < _DEEPEST:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        for at in range(len(self.open) - 1, 0, -1):
            if self.open[at].tag == tag:
                del self.open[at:]
                return
            if self.open[at].tag == "table" and tag != "section":
                return

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)
