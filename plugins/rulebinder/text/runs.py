"""Cuts HTML into runs of prose that may hold links, and puts it together again with edits made.

This one pass reads tags as they come and builds no tree, since a tree can't give back a page byte for byte.
"""

from bisect import bisect_left, bisect_right
from html import escape
from itertools import accumulate
from typing import NamedTuple

from rulebinder.text.tags import Attributes, TagReader
from rulebinder.text.tree import HEADINGS

BREAK = "|"
"""Stands between two runs, where a name can't read on."""

_HEADINGS = frozenset(HEADINGS)
_NEVER_LINKED = _HEADINGS | {
    *("a", "code", "pre", "kbd", "samp", "tt", "script", "style", "math", "svg", "template", "title", "rt"),
    *(
        "button",
        "label",
        "select",
        "option",
        "textarea",
        "output",
        "datalist",
        "summary",
        "iframe",
        "noscript",
    ),
}
_NEVER_LINKED_CLASSES = frozenset(
    ["no-terms", "arithmatex", "math", "katex", "mermaid", "tabbed-labels", "highlight"]
)
_INLINE = {
    *("em", "strong", "b", "i", "u", "s", "span", "abbr", "mark", "small", "del", "ins"),
    *("q", "cite", "dfn", "font", "bdi", "ruby", "wbr"),
}
_EMPHASIS = frozenset(["em", "strong", "b", "i"])
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_ENDED_BY = {
    "p": {"p", "div", "ul", "ol", "dl", "table", "blockquote", "pre", "section", *_HEADINGS},
    "li": {"li"},
    "td": {"td", "th", "tr"},
    "th": {"td", "th", "tr"},
    "tr": {"tr"},
    "dt": {"dt", "dd"},
    "dd": {"dt", "dd"},
}


class HeadingAbove(NamedTuple):
    """The heading under which some text stands."""

    id: str = ""
    words: tuple[str, ...] | list[str] = ()

    @property
    def title(self) -> str:
        return " ".join("".join(self.words).split())


class Emphasis(NamedTuple):
    start: int
    end: int
    is_bold: bool


class Run:
    """Text that reads on across emphasis and line breaks. `pieces` are where its parts are in the document.

    `entry` is the key of the entry whose row or list item it stands in, and `column` the title of its
    table's column. `emphasis` holds the stretches of its text that are in bold or italics.
    """

    __slots__ = ("column", "emphasis", "entry", "heading", "parent", "pieces", "text", "texts")

    def __init__(self, heading: HeadingAbove, parent: str, entry: str) -> None:
        self.heading, self.parent, self.entry = heading, parent, entry
        self.pieces: list[int] = []
        self.texts: list[str] = []
        self.text = self.column = ""
        self.emphasis: list[Emphasis] = []


class EditableHtml(TagReader):
    """Markup that no edit touches comes out exactly as it went in."""

    def __init__(self, markup: str, heading: HeadingAbove) -> None:
        super().__init__()
        self.runs: list[Run] = []
        self.heading = heading
        self.comments: list[int] = []
        self._markup = markup
        self._starts: list[int] = []
        self._nesting: list[int] = []
        self._open: list[tuple[str, bool, str]] = []
        self._run: Run | None = None
        self._emphasis: list[tuple[Run | None, int]] = []
        self._columns: list[str] = []
        self._cell = -1
        self._title: list[str] | None = None
        self._edits: dict[int, tuple[str, list[tuple[int, int, str]]]] = {}
        self._around: dict[int, list[str]] = {}
        self.read(markup)
        for run in self.runs:
            run.text = "".join(run.texts)

    def _piece(self, nesting: int = 0) -> int:
        self._starts.append(self.start())
        self._nesting.append(nesting)
        return len(self._starts) - 1

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        piece, open_ = self._piece(tag not in _VOID), self._open
        while open_ and tag in _ENDED_BY.get(open_[-1][0], ()):
            open_.pop()
        is_never_linked = tag in _NEVER_LINKED or bool(open_ and open_[-1][1])
        if attrs and not is_never_linked:
            is_never_linked = not _NEVER_LINKED_CLASSES.isdisjoint((dict(attrs).get("class") or "").split())
        if tag in _HEADINGS:
            self._title = []
            self.heading = HeadingAbove(dict(attrs).get("id") or "", self._title)
        elif ("class", "headerlink") in attrs:
            self._title = None
        if tag in _EMPHASIS:
            self._emphasis.append((self._run, sum(map(len, self._run.texts)) if self._run else 0))
        elif tag in ("table", "tr", "td", "th"):
            self._columns = [] if tag == "table" else self._columns
            self._cell = self._cell + 1 if tag in ("td", "th") else -1
        if tag == "br" and self._run:
            self._run.pieces.append(piece)
            self._run.texts.append("\n")
        elif is_never_linked or tag not in _INLINE:
            self._run = None
        if tag not in _VOID:
            entry = dict(attrs).get("data-entry") if attrs and tag in ("tr", "li") else ""
            open_.append((tag, is_never_linked, entry or (open_[-1][2] if open_ else "")))

    def handle_startendtag(self, tag: str, attrs: Attributes) -> None:
        self.handle_starttag(tag, attrs)
        if tag not in _VOID:
            self._open.pop()
            self._nesting[-1] = 0

    def handle_endtag(self, tag: str) -> None:
        self._piece(-1)
        for at in range(len(self._open) - 1, -1, -1):
            if self._open[at][0] == tag:
                del self._open[at:]
                break
        if tag in _HEADINGS:
            self._title = None
        elif tag in _EMPHASIS and self._emphasis:
            run, start = self._emphasis.pop()
            if self._run:
                end = sum(map(len, self._run.texts))
                self._run.emphasis.append(
                    Emphasis(start if run is self._run else 0, end, tag in ("strong", "b"))
                )
        elif tag == "th" and self._cell == len(self._columns):
            self._columns.append("".join(self._run.texts) if self._run else "")
        elif tag == "table":
            self._cell = -1
        if tag not in _INLINE:
            self._run = None

    def handle_data(self, data: str) -> None:
        piece = self._piece()
        if self._open and self._open[-1][1]:
            if self._title is not None:
                self._title.append(data)
        elif self._run or not data.isspace():
            if not self._run:
                self._run = Run(self.heading, *(self._open[-1][::2] if self._open else ("", "")))
                self._run.column = "".join(self._columns[self._cell :][:1]) if self._cell >= 0 else ""
                self.runs.append(self._run)
            self._run.pieces.append(piece)
            self._run.texts.append(data)

    def handle_comment(self, data: str) -> None:
        self.comments.append(self._piece())

    def handle_decl(self, decl: str) -> None:
        self._piece()

    handle_pi = unknown_decl = handle_decl  # type: ignore[assignment]

    def drop(self, piece: int) -> None:
        self._edit(piece, "", 0, 0, "")

    def replace(self, run: Run, start: int, end: int, markup: str) -> None:
        """Puts markup in place of a stretch of a run's text."""
        at = 0
        for piece, text in zip(run.pieces, run.texts, strict=True):
            if start < at + len(text) and end > at:
                self._edit(piece, text, max(start - at, 0), min(end - at, len(text)), markup)
                markup = ""
            at += len(text)

    def wrap(self, run: Run, start: int, end: int, opening: str, closing: str) -> None:
        """Puts an element around a stretch of a run's text, or around as much of it as nests properly."""
        offsets = [0, *accumulate(map(len, run.texts))]
        first, last = bisect_right(offsets, start) - 1, bisect_left(offsets, end) - 1
        left, right = run.pieces[first], run.pieces[last]
        if first != last:
            depths = list(accumulate(self._nesting[left : right + 1]))
            opens, closes = -min(depths), depths[-1] - min(depths)
            fits_left = not opens or (
                start == offsets[first] and self._nesting[left - opens : left] == [1] * opens
            )
            fits_right = not closes or (
                end == offsets[last + 1] and self._nesting[right + 1 : right + 1 + closes] == [-1] * closes
            )
            if not (fits_left and fits_right):
                tail = run.texts[last]
                self.wrap(
                    run, min(offsets[last] + len(tail) - len(tail.lstrip()), end - 1), end, opening, closing
                )
                return
            if opens:
                self._around.setdefault(left - opens, ["", ""])[0], opening = opening, ""
            if closes:
                self._around.setdefault(right + closes, ["", ""])[1], closing = closing, ""
        self._edit(left, run.texts[first], start - offsets[first], start - offsets[first], opening)
        self._edit(right, run.texts[last], end - offsets[last], end - offsets[last], closing)

    def _edit(self, piece: int, text: str, start: int, end: int, markup: str) -> None:
        self._edits.setdefault(piece, (text, []))[1].append((start, end, markup))

    def edited(self) -> str:
        parts, done = [], 0
        starts = [*self._starts, len(self._markup)]
        for piece in sorted(self._edits.keys() | self._around.keys()):
            before, after = self._around.get(piece, ("", ""))
            parts += [self._markup[done : starts[piece]], before]
            done = starts[piece + 1]
            if piece in self._edits:
                text, edits = self._edits[piece]
                at = 0
                for start, end, markup in sorted(edits, key=lambda edit: edit[:2]):
                    parts += [escape(text[at:start], quote=False), markup]
                    at = end
                parts.append(escape(text[at:], quote=False))
            else:
                parts.append(self._markup[starts[piece] : done])
            parts.append(after)
        return "".join(parts) + self._markup[done:]


def without_html_comments(markup: str) -> str:
    """An author's notes are not for those who read a page's source."""
    if "<!--" not in markup:
        return markup
    document = EditableHtml(markup, HeadingAbove())
    for piece in document.comments:
        document.drop(piece)
    return document.edited()


def prose_of(markup: str) -> str:
    """All the words in which the linker looks for names, with a `BREAK` on a line between each two runs."""
    return f"\n{BREAK}\n".join(run.text for run in EditableHtml(markup, HeadingAbove()).runs)
