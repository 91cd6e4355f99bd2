"""Follows the author's ordinary links, to find those that lead to no file or no anchor."""

import html
import re
from urllib.parse import unquote, urljoin, urlsplit

from rulebinder.binder import Binder
from rulebinder.linking.link_problems import place_in, texts_of
from rulebinder.linking.prose import ROOT, Prose
from rulebinder.model.books import Book
from rulebinder.model.entries import Text
from rulebinder.model.names import nearest, suggest
from rulebinder.model.problems import Place, Problems

# Rendering is the slow part of a check, so it is kept for texts that may link or include something.
_MAY_LINK = re.compile(r"\]\(|\]:|href\s*=|src\s*=|8<")
_ADDRESS = re.compile(r"""<(?:a|img)\s(?:[^<>]*?\s)?(?:href|src)=(["'])(.*?)\1""", re.I)
_ANCHOR = re.compile(r"""<\w[^<>]*?\s(?:id|name)=["']?([^"'\s<>]+)""", re.I)
_EMBED = re.compile(r"\[\[\s*calculator\s*:", re.I)
_COMMENT = re.compile(r"<!--.*?-->", re.S)


def check_addresses(binder: Binder, prose: Prose, problems: Problems) -> set[str]:
    """Gives the keys of the entries that the links lead to."""
    site = _Site(binder, prose)
    for book in binder.books.values():
        for text, page in texts_of(book):
            if _MAY_LINK.search(text.source):
                for address in dict.fromkeys(link[2] for link in _ADDRESS.finditer(site.html(text))):
                    site.follow(html.unescape(address).strip(), text, page, problems)
    problems.extend(prose.problems)
    return site.linked


class _Site:
    def __init__(self, binder: Binder, prose: Prose) -> None:
        self.binder, self.prose = binder, prose
        self.linked: set[str] = set()
        self._paths = {unquote(binder.settings.url(path)): path for path in binder.files}
        self._rendered: dict[Text, str] = {}
        self._anchors: dict[str, dict[str, str] | None] = {}

    def html(self, text: Text) -> str:
        if text not in self._rendered:
            self._rendered[text] = _COMMENT.sub("", self.prose.html(text))
        return self._rendered[text]

    def follow(self, address: str, text: Text, page: str, problems: Problems) -> None:
        if re.match(r"[a-z][a-z0-9+.-]*:|[/\\\x02]|.*\{[{%]", address, re.I) or not address:
            return
        here = "" if address.startswith(ROOT) else self.binder.settings.url(page)
        try:
            parts = urlsplit(urljoin(f"/{here}", address.removeprefix(ROOT)))
        except ValueError:
            return
        url, anchor = unquote(parts.path).lstrip("/"), unquote(parts.fragment)
        spellings = (url, f"{url}/", url.removesuffix("index.html"), f"{url}index.html")
        path = next((self._paths[each] for each in spellings if each in self._paths), None)
        if path is None:
            if not any(
                f'"{address}"' in p.message and p.place.path == text.place.path for p in self.prose.problems
            ):
                guess = nearest(url, self._paths)
                mend = (
                    f'Did you mean the page "{self._paths[guess]}"?'
                    if guess
                    else "Add it, or change the link."
                )
                for place in self._places(address, text):
                    problems.warn(place, f'The link "{address}" leads to no page. {mend}', "broken-link")
        elif (
            anchor
            and anchor != "top"
            and not anchor.startswith((":~:", "rb-"))
            and (known := self._known(path)) is not None
        ):
            if anchor in known:
                self.linked.add(known[anchor])
                return
            message = f'"#{anchor}" is not a heading or an entry of {path}. {suggest(anchor, known)}'
            for place in self._places(f"#{parts.fragment}", text):
                problems.warn(place, message, "broken-anchor")

    def _places(self, typed: str, text: Text) -> list[Place]:
        offsets = [
            found.start() for found in re.finditer(re.escape(typed) + r"""(?![^\s)"'>])""", text.source)
        ]
        return [place_in(text, offset, self.binder.settings.root) for offset in offsets or [0]]

    def _known(self, path: str) -> dict[str, str] | None:
        """A page's anchors, each with its entry's key if it has one. None for a file that is no page."""
        if path not in self._anchors:
            found = (self._anchors_in(book, path) for book in self.binder.books.values())
            self._anchors[path] = next((anchors for anchors in found if anchors is not None), None)
        return self._anchors[path]

    def _anchors_in(self, book: Book, path: str) -> dict[str, str] | None:
        is_glossary = path == book.glossary_path or any(page.path == path for page in book.glossary)
        page = next((page for page in book.pages if page.path == path), None)
        if not is_glossary and not page:
            return None
        entries = page.entries if page else list(book.entries.values())
        texts = [page.body] if page else []
        texts += [text for entry in entries if entry.page == path for text in entry.texts()]
        marked = (text for text in texts if re.search(r"[#<]|\n[-=]|\[\^", text.source))
        anchors = {html.unescape(id_): "" for text in marked for id_ in _ANCHOR.findall(self.html(text))}
        has_embeds = any(_EMBED.search(text.source) for text in texts)
        for mechanics in self.binder.mechanics.values():
            shown = (each for each in mechanics.calculators.values() if has_embeds or each.entry.page == path)
            anchors |= {f"calculator-{calculator.id}": "" for calculator in shown}
        return anchors | {id_: entry.key for entry in entries for id_ in (entry.id, *entry.was)}
