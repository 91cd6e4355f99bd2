"""A book's text as the checks read it: the source with all but its prose blanked, so each offset holds."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rulebinder.binder import Binder
from rulebinder.linking.link_problems import place_in, texts_of
from rulebinder.linking.matcher import Match, Matcher
from rulebinder.model.books import Book
from rulebinder.model.entries import Entry, Text
from rulebinder.model.problems import Place
from rulebinder.review.diff.rewording import ERRATA_MARK
from rulebinder.text.source import HAND_LINK, headings, unmarked, without_code

WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f])*")
BREAK = "|"
"""Stands wherever a name can't read on, as it does between a table's cells."""

_NO_TERMS = re.compile(
    r"""<(\w+)[^<>]*\bclass=["']?[^<>]*\bno-terms\b[^<>]*>(?s:.{0,20000}?)</\1>"""
    r"|^(?:.+\n){1,20}\{:? *\.no-terms *\}|\*+[^*\n]+\*+\{:? *\.no-terms *\}",
    re.M,
)
_UNREAD = re.compile(
    r"\$\$(?s:.{1,5000}?)\$\$|\$[^\s$][^$\n]{0,300}(?<!\s)\$|\\\(.{1,500}?\\\)"
    r"|!\[[^\[\]]*\]\([^()]*\)|^ {0,3}(?:\*\[[^\]]+\]|\[[^\]^]+\]):.*|\[\^[^\[\]]+\]"
    r"|\{[{%].{0,500}?[%}]\}|\{[:#. ][^{}\n]*\}|:[a-z][\w-]+:|^ *-+8<-+.*",
    re.M,
)
_MARKUP = re.compile(r"</?(?P<tag>[A-Za-z]\w*)[^<>]*>|(?:\b[a-z]{2,9}://|\bwww\.)\S+|&#?\w+;")
_INLINE = frozenset(["em", "strong", "b", "i", "u", "span", "abbr", "mark", "ins"])
_LINK = re.compile(r"\[([^\[\]]*)\](?:\([^()]*\)|\[[^\[\]]*\])|<a\b[^<>]*>(.{0,500}?)</a>")
_TITLE = re.compile(
    r"""^[ \t>]*(?:#{1,6}|(?:!!!|\?\?\?\+?|===) [\w -]*|Table:)(.*)|<h[1-6]\b[^<>]*>(.{0,500}?)</h""", re.M
)
_LINE_START = r"^[ \t>]*(?:[-*+] +|\d+\. +)?"
_LABEL = re.compile(
    _LINE_START + r"(?:[*_]{2,3}([^*_\n]{1,80})[*_]{2,3}|[*_]([^*_\n]{1,60})(?:[.:][*_]|[*_]:)"
    r"|\|([^|\n]{1,60})\||([^\n.:|]{1,40})(?::\s|\n: ))",
    re.M,
)
_BULLET = re.compile(r"^([ \t>]*)[-*+](?= )", re.M)
_GAP = re.compile(r"\n(?=[ \t>]*\n)")
_EMPHASIS = re.compile(r"[*~]|(?<![^\W_])_|_(?![^\W_])|^>", re.M)
_INDENTED = re.compile(r"(?:^|(?<=\n))([^\s].*\n)(?:[ \t]*\n)+((?:(?: {4}|\t).*\n?|\n)+)")
_HOLDS_BLOCKS = re.compile(r"[-*+:] |\d+\. |!!!|\?\?\?|===|\[\^|<|///")
_ENDS_SENTENCE = frozenset(".!?:…|—–•#>([\"“„«‘'/=")


@dataclass(frozen=True, slots=True)
class Piece:
    """One text. `own` is its entry's key, `titles` its headings, and `labels` what opens a paragraph or a row."""

    text: Text
    page: str
    own: str
    prose: str
    titles: list[str]
    labels: list[tuple[int, int]]
    link_words: list[str]

    def opens_sentence(self, offset: int) -> bool:
        """Whether a word there could have a capital letter for its position alone."""
        before = self.prose[max(offset - 200, 0) : offset].rstrip().rstrip(")”»’")
        return (
            not before or before[-1] in _ENDS_SENTENCE or not (before[-1].isalnum() or before[-1] in ",;-&+")
        )

    def word_before(self, offset: int) -> str:
        return "".join(self.prose[max(offset - 40, 0) : offset].split()[-1:]).lower()

    def word_after(self, offset: int) -> str:
        return "".join(self.prose[offset : offset + 40].split()[:1]).lower().rstrip(".,;:")


def read_piece(text: Text, page: str, own: str) -> Piece:
    titles: list[str] = []
    link_words: list[str] = []

    def keep(found: re.Match[str], kept: list[str]) -> str:
        kept.append(unmarked(found[1] or found[2] or ""))
        return _broken(found)

    prose = without_code(text.source)
    if prose != text.source:
        # Words on the two sides of some code are not neighbors.
        prose = "".join(
            BREAK if typed == "`" else left for typed, left in zip(text.source, prose, strict=True)
        )
    if "\n    " in prose or "\n\t" in prose:
        prose = _INDENTED.sub(_without_indented_code, prose)
    if "\n==" in prose or "\n--" in prose:
        lines = prose.split("\n")
        for heading in headings(text.source):
            if not lines[heading.line].startswith("#"):
                titles.append(heading.title)
                lines[heading.line] = BREAK.ljust(len(lines[heading.line]))
        prose = "\n".join(lines)
    if "no-terms" in prose:
        prose = _NO_TERMS.sub(_broken, prose)
    prose = HAND_LINK.sub(_broken, _UNREAD.sub(_broken, prose))
    prose = _TITLE.sub(lambda found: keep(found, titles), prose)
    prose = _LINK.sub(lambda found: keep(found, link_words), prose)
    prose = _MARKUP.sub(_without_markup, prose)
    labels = [found.span(found.lastindex or 0) for found in _LABEL.finditer(prose)]
    prose = _EMPHASIS.sub(" ", _GAP.sub(BREAK, _BULLET.sub(rf"\1{BREAK}", prose)))
    return Piece(text, page, own, prose, titles, labels, link_words)


def _broken(found: re.Match[str]) -> str:
    return BREAK.ljust(len(found[0]))


def _without_markup(found: re.Match[str]) -> str:
    if found[0] == "&amp;":
        return "&    "
    return " " * len(found[0]) if found["tag"] in _INLINE or found[0] == "&nbsp;" else _broken(found)


def _without_indented_code(found: re.Match[str]) -> str:
    if _HOLDS_BLOCKS.match(found[1]):
        return found[0]
    return found[0].removesuffix(found[2]) + re.sub(r".", " ", found[2])


class BookText:
    """`exact` finds names as the site links them, and `loose` in any case, manual entries too."""

    def __init__(self, book: Book, binder: Binder) -> None:
        self.book, self.targets, self._root = book, binder.targets, binder.settings.root
        self._mechanics = binder.mechanics[book.id]
        self.used = binder.targets.used_by(book)
        self.exact, self.loose = Matcher(book, self.used), Matcher(book, self.used, by_hand=True)
        owners = {text: entry.key for entry in book.entries.values() for text in entry.texts()}
        # A credit is full of other people's names, and says nothing of the game.
        self.pieces = [
            read_piece(text, page, owners.get(text, ""))
            for text, page in texts_of(book)
            if text is not book.credit and ERRATA_MARK not in text.source
        ]

    def place(self, piece: Piece, offset: int) -> Place:
        return place_in(piece.text, offset, self._root)

    @property
    def entries(self) -> Iterator[Entry]:
        """The entries that link in this book."""
        return (entry for book in (self.book, *self.used) for entry in book.entries.values())

    @cached_property
    def matches(self) -> list[tuple[Piece, list[Match]]]:
        return [(piece, self.exact.find(piece.prose)) for piece in self.pieces]

    @cached_property
    def loose_matches(self) -> list[list[Match]]:
        return [self.loose.find(piece.prose) for piece in self.pieces]

    @cached_property
    def words(self) -> Counter[str]:
        """How often each word is in the prose, case and all."""
        return Counter(WORD.findall("\n".join(piece.prose for piece in self.pieces)))

    @cached_property
    def labels(self) -> list[str]:
        """The words that the book gives to things other than entries: facts, values, categories, pages."""
        found = [self.book.title, *(page.title for page in self.book.pages)]
        facts = list(self.book.facts.values())
        for calculator in self._mechanics.calculators.values():
            facts += [value.described for value in calculator.values]
            found += [calculator.title, calculator.budget.label if calculator.budget else ""]
            found += [value.unit for value in calculator.values]
        found += [benefit.unit for option in self._mechanics.rules.values() for benefit in option.benefits]
        found += [label for fact in facts for label in (fact.label, *fact.labels.values())]
        found += [label or "" for entry in self.entries for label in (entry.category, *entry.tags)]
        return list(filter(None, dict.fromkeys(found)))


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")
