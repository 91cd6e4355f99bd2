"""One run of Python-Markdown over a text: its HTML, and what a host needs to know of it as a page."""

import re
from collections.abc import Callable
from copy import deepcopy
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple
from xml.etree.ElementTree import Element

if TYPE_CHECKING:
    from markdown import Markdown

TYPED_LINK = "data-typed-link"
"""Tells Markdown's own links from those in raw HTML, which stay as they are. It names the address's attribute."""

SLUG = "\x9c"

_HANDLE_INLINE = "_InlineProcessor__handleInline"
# Labels and the cells of tables come again and again.
_TEXTS_REMEMBERED = 5000
_ADDRESS_IN = {"a": "href", "img": "src"}
# Markdown wrote these tags itself, so their quotes and brackets are escaped.
_MARKED_TAG = re.compile(f'(<(?:a|img)\\b[^<>]*?) {TYPED_LINK}="(href|src)"([^<>]*>)')


class Conversion(NamedTuple):
    """`title` is the opening top-level heading, as HTML without tags. `contents` are the `toc` extension's tokens.

    `links` are the addresses of the elements that are marked with `TYPED_LINK`, in order.
    """

    markup: str
    title: str | None
    contents: list[dict[str, Any]]
    links: list[str]

    def with_links(self, address: Callable[[str], str]) -> str:
        """The markup as Markdown would have written it, had each link been typed as `address` gives it."""
        links = iter(self.links)

        def unmarked(tag: re.Match[str]) -> str:
            typed = next(links)
            if (new := address(typed)) == typed:
                return tag[1] + tag[3]
            attribute = f' {tag[2]}="{escape(new, quote=False).replace(chr(34), "&quot;")}"'
            return re.sub(f' {tag[2]}="[^"]*"', lambda _: attribute, tag[1] + tag[3], count=1)

        return _MARKED_TAG.sub(unmarked, self.markup) if self.links else self.markup

    @property
    def has_plain_links(self) -> bool:
        """False where an extension has copied or dropped a link, or has hidden part of an address."""
        is_hidden = any("\x02" in link and not link.startswith("\x02amp") for link in self.links)
        return not is_hidden and self.markup.count(TYPED_LINK) == len(self.links)


class Slice(NamedTuple):
    """Part of a page. For each heading's id it has a number between two `SLUG`s, which counts into `slugs`.

    `ids` are those that its author typed.
    """

    conversion: Conversion
    slugs: list[str]
    ids: list[str]


def _skip_idle_patterns(markdown: "Markdown") -> None:
    """Markdown takes each piece of text through a long call for each inline pattern, and few pieces match any."""
    processor = next((each for each in markdown.treeprocessors if hasattr(each, _HANDLE_INLINE)), None)
    if not processor:
        return
    handle, run, patterns = getattr(processor, _HANDLE_INLINE), processor.run, list[re.Pattern[str]]()

    @lru_cache(maxsize=_TEXTS_REMEMBERED)
    def first_match(text: str, first: int) -> int | None:
        return next((at for at in range(first, len(patterns)) if patterns[at].search(text)), None)

    def with_own_patterns(*given: Any, **named: Any) -> Any:
        """An extension may bring other patterns for each text."""
        if patterns != (own := [each.getCompiledRegExp() for each in markdown.inlinePatterns]):
            patterns[:] = own
            first_match.cache_clear()
        return run(*given, **named)

    def from_first_match(text: str, first: int = 0) -> str:
        return text if (at := first_match(text, first)) is None else handle(text, at)

    vars(processor).update({"run": with_own_patterns, _HANDLE_INLINE: from_first_match})


class Converter:
    def __init__(self, markdown: "Markdown") -> None:
        self._markdown = markdown
        self._title: str | None = None
        self._links: list[str] = []
        self._ids: list[str] = []
        # The `meta` extension would take an opening such as "Range: 30 feet" for front matter.
        markdown.preprocessors.deregister("meta", strict=False)
        markdown.treeprocessors.register(self, "rulebinder-links", 0)  # type: ignore[arg-type]
        markdown.is_block_level = cache(markdown.is_block_level)  # type: ignore[method-assign]
        _skip_idle_patterns(markdown)

    def convert(self, source: str) -> Conversion:
        self._title, self._links, self._ids = None, [], []
        markup = self._markdown.reset().convert(source)
        return Conversion(markup, self._title, getattr(self._markdown, "toc_tokens", []), self._links)

    def convert_slice(self, source: str) -> Slice:
        """A heading's id depends on the headings before it, so it is left open.

        A sliced page has no marker for a table of contents, so none is looked for.
        """
        toc: Any = self._markdown.treeprocessors["toc"]
        slugify, marker, slugs = toc.slugify, toc.marker, []

        def mark(title: str, separator: str) -> str:
            slugs.append(slugify(title, separator))
            return f"{SLUG}{len(slugs) - 1}{SLUG}"

        toc.slugify, toc.marker = mark, ""
        try:
            return Slice(self.convert(source), slugs, self._ids)
        finally:
            toc.slugify, toc.marker = slugify, marker

    def run(self, root: Element) -> None:
        """Markdown calls this last of all that work on its tree."""
        if len(root) and root[0].tag == "h1":
            self._title = self._words_of(deepcopy(root[0]))
        for element in root.iter():
            if (id_ := element.get("id")) and SLUG not in id_:
                self._ids.append(id_)
            if attribute := _ADDRESS_IN.get(element.tag):
                self._links.append(element.get(attribute, ""))
                element.set(TYPED_LINK, attribute)

    def _words_of(self, heading: Element) -> str:
        from markdown.extensions import toc

        if len(heading) and heading[-1].get("class") == "headerlink":
            del heading[-1]
        for picture in heading.iter("img"):
            picture.tag, picture.text = "span", picture.get("alt")
        return toc.strip_tags(toc.render_inner_html(toc.remove_fnrefs(heading), self._markdown))
