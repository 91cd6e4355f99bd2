"""Turns an author's Markdown into HTML with the site's own extensions, for use on any page.

Addresses within the site start with `ROOT`, which `relocate` swaps for the way up from a page.
"""

import html
import posixpath
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any
from urllib.parse import unquote, urlsplit, urlunsplit
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import toc
from markdown.treeprocessors import Treeprocessor
from markdown.util import AMP_SUBSTITUTE

from rulebinder.linking.link_problems import place_in
from rulebinder.linking.obsidian import Obsidian
from rulebinder.linking.shapes import Shapes
from rulebinder.model.books import Page, Settings
from rulebinder.model.entries import Entry, Text
from rulebinder.model.names import nearest
from rulebinder.model.problems import Place, Problems
from rulebinder.text.source import HAND_LINK, opening, without_code

# Two control characters that no text holds together. They keep a string at one byte to a letter.
ROOT = "\x9f\x9e"
BAR = "\ufdd0"
_USUAL_EXTENSIONS = ("extra", "admonition", "toc")
_OF_WORDS = (
    "smarty",
    *(f"pymdownx.{name}" for name in ("caret", "emoji", "keys", "mark", "smartsymbols", "tilde")),
)
_ESCAPED_LINK = re.compile(r"\\\[\\?\[")
_TWO_BRACKETS = '&#91;<span class="no-terms">&#91;</span>'

_ID = re.compile(r' id="([^"]+)"')
_ID_USE = re.compile(r'( id="| for="| href="#)([^"]+)"|( name=")(?=__tabbed_)')
_UNSEEN = re.compile(
    r'<(?:(script|style)\b.*?</\1>|!--.*?-->|a class="(?:headerlink|footnote-\w+)".*?</a>'
    r"|/?(?:a|em|strong|b|i|u|s|span|code|abbr|mark|sub|sup|small|kbd|del|ins)\b[^<>]*>)",
    re.S,
)
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")


def relocate(markup: str, page_url: str) -> str:
    """The markup as it must be on the page at an address."""
    if ROOT not in markup:
        return markup
    return markup.replace(f"{ROOT}{page_url}#", "#").replace(ROOT, "../" * page_url.count("/") or "./")


def plain_text(markup: str) -> str:
    """What a reader sees of some HTML, on one line."""
    return " ".join(html.unescape(_TAG.sub(" ", _UNSEEN.sub("", markup))).split())


def summary(entry: Entry) -> Text | None:
    """What an entry's card says: its definition, else the opening of its text."""
    return entry.definition or (entry.text and entry.text._replace(source=opening(entry.text.source)))


def protect_links(source: str) -> str:
    """Keeps the bar of a [[Name|label]] from ending a table's cell, and escaped brackets from making a link."""
    if ("[[" not in source or "|" not in source) and "\\[" not in source:
        return source
    letters, prose = list(source), without_code(source)
    for link in HAND_LINK.finditer(prose):
        if link["label"] is not None:
            letters[link.start("label") - 1] = BAR
    for escaped in _ESCAPED_LINK.finditer(prose):
        letters[escaped.start() : escaped.end()] = [_TWO_BRACKETS, *[""] * (len(escaped[0]) - 1)]
    return "".join(letters)


def usual_extensions(settings: Settings) -> list[Any]:
    """For a command that starts without MkDocs: the common ones, and those of the site's that change words."""
    named = [name.removeprefix("markdown.extensions.") for name in settings.extensions]
    return [
        *_USUAL_EXTENSIONS,
        *(name for name in _OF_WORDS if name in named),
        *[Obsidian()] * settings.obsidian,
    ]


class Prose:
    """`files` are the paths under docs_dir that a link may lead to. Broken links go into `problems`."""

    def __init__(
        self,
        settings: Settings,
        files: Collection[str],
        extensions: Sequence[Any],
        configs: Mapping[str, Mapping[str, Any]] | None = None,
    ) -> None:
        self.settings, self.files = settings, files
        self.problems = Problems()
        self._toc = (configs or {}).get("toc") or {}
        self._markdown = Markdown(extensions=extensions, extension_configs=configs or {})
        # The `meta` extension would take an opening such as "Range: 30 feet" for front matter.
        self._markdown.preprocessors.deregister("meta", strict=False)
        self._shapes = Shapes(
            lambda source: self._markdown.reset().convert(source), extensions, configs or {}
        )
        self._addresses = _Addresses(self)
        self._markdown.treeprocessors.register(self._addresses, "rulebinder-addresses", 0)

    def html(self, text: Text, prefix: str = "") -> str:
        """`prefix` keeps the ids that Markdown makes, as for footnotes, apart from other texts' on a page."""
        self._addresses.text = text
        try:
            markup = self._shapes.convert(protect_links(text.source))
        except RecursionError:
            self.problems.error(
                text.place, "This text nests too deeply for Markdown. Flatten its lists and quotes."
            )
            return ""
        except Exception as error:  # An extension may raise anything, as for a snippet that is missing.
            self.problems.error(text.place, f"A Markdown extension can't read this text: {error}")
            return ""
        if not prefix or ' id="' not in markup:
            return markup
        made = {
            id_
            for id_ in _ID.findall(markup)
            if not re.search(f"""(#|id=["']){re.escape(id_)}\\b""", text.source)
        }

        def prefixed(use: re.Match[str]) -> str:
            if use[3]:
                return f"{use[3]}{html.escape(prefix)}-"
            return f'{use[1]}{html.escape(prefix)}-{use[2]}"' if use[2] in made else use[0]

        return _ID_USE.sub(prefixed, markup)

    def inline(self, text: Text, prefix: str = "") -> str:
        """As `html`, without the paragraph around a text that is only one."""
        markup = self.html(text, prefix)
        is_one = markup.startswith("<p>") and markup.endswith("</p>") and markup.count("<p>") == 1
        return markup[3:-4] if is_one else markup

    def anchors(self, page: Page) -> list[str]:
        """The id that each heading of a Markdown page gets."""
        slugify, separator = self._toc.get("slugify", toc.slugify), self._toc.get("separator", "-")
        used = {heading.id for heading in page.headings if heading.id}
        return [
            heading.id or toc.unique(slugify(heading.title, separator), used) for heading in page.headings
        ]

    def address(self, typed: str, text: Text) -> str:
        """A link of the author's, from the site's root."""
        try:
            parts = urlsplit(typed)
        except ValueError:
            return typed
        if parts.scheme or parts.netloc or not parts.path or typed.startswith(("/", "\\", AMP_SUBSTITUTE)):
            return typed
        path = posixpath.normpath(posixpath.join(text.folder, unquote(parts.path)))
        stem, suffix = posixpath.splitext(path)
        spellings = [f"{stem}.md", path] if suffix in (".yml", ".yaml") else [path]
        spellings += [] if suffix else [f"{path}.md", posixpath.normpath(f"{path}/index.md")]
        if found := next((spelling for spelling in spellings if spelling in self.files), None):
            return ROOT + urlunsplit(("", "", self.settings.url(found), parts.query, parts.fragment))
        if suffix:
            self._broken(
                typed, path, text.folder, place_in(text, max(text.source.find(typed), 0), self.settings.root)
            )
        return typed

    def _broken(self, typed: str, path: str, folder: str, place: Place) -> None:
        guess = nearest(path, sorted(self.files))
        mend = (
            f'Did you mean "{posixpath.relpath(guess, folder or ".")}"?'
            if guess
            else "Add it, or change the link."
        )
        self.problems.warn(place, f'The link "{typed}" leads to no file. {mend}', "broken-link")


class _Addresses(Treeprocessor):
    text: Text

    def __init__(self, prose: Prose) -> None:
        self.prose = prose

    def run(self, root: Element) -> None:
        for tag, attribute in (("a", "href"), ("img", "src")):
            for element in root.iter(tag):
                element.set(attribute, self.prose.address(element.get(attribute, ""), self.text))
