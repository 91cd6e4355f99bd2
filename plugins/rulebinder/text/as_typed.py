"""Keeps Markdown from swallowing characters of a rule that can't have been meant as its marks."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor, OListProcessor, ReferenceProcessor
from markdown.extensions import Extension
from markdown.inlinepatterns import InlineProcessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from rulebinder.text.source import BARE_TAG, TIMES, picture_words
from rulebinder.text.tree import ELEMENTS

_ADDRESS = re.compile(r"^[#</.]|^\w+:\S|\.[A-Za-z]\w{1,4}(?:$|[#?/])|/$")
_DEFINED = re.compile(r"^[ >*+\d.-]*+\[[^\[\]\n]*+\]:", re.M)
_TABLE_HEAD = re.compile(r"\n(?=.*\|.*\n[ |:]*+-[ |:-]*+$)", re.M)
_REMARKS = ("//", "comment", "_", "todo")
"""`[//]: words` is a common way to hide a note."""
_AFTER_FENCES, _BEFORE_REFERENCES, _OF_NUMBERED_LISTS = 21, 16, 40
_BEFORE_PARAGRAPHS = 11
_BEFORE_HTML, _AFTER_HTML, _AFTER_ESCAPES = 91, 89, -1


class AsTyped(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        source = _Source(md)
        # Other editors take "\<" for the sign itself. Here it would open a tag that swallows what follows.
        md.ESCAPED_CHARS = [*md.ESCAPED_CHARS, "<"]
        md.preprocessors.register(source, "rulebinder-source", _AFTER_FENCES)
        md.parser.blockprocessors.register(_Labels(md, source), "rulebinder-labels", _BEFORE_REFERENCES)
        md.parser.blockprocessors.register(
            _TableUnderLine(md.parser), "rulebinder-tables", _BEFORE_PARAGRAPHS
        )
        md.inlinePatterns.register(_Blanks(source), "rulebinder-blanks", _BEFORE_HTML)
        md.inlinePatterns.register(_Times(TIMES), "rulebinder-times", _AFTER_HTML)
        md.treeprocessors.register(_PictureWidths(md), "rulebinder-widths", _AFTER_ESCAPES)
        if type(md.parser.blockprocessors["olist"]) is OListProcessor:
            md.parser.blockprocessors.register(_NumberedLists(md.parser), "olist", _OF_NUMBERED_LISTS)


class _NumberedLists(OListProcessor):
    LAZY_OL = False  # Else a list that opens with "4." would show "1.".


class _Source(Preprocessor):
    """Notes what the whole text holds, since Markdown shows the others one piece of it at a time."""

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines).lower()
        self.closed = set(re.findall(r"</([\w-]+)", text))
        self.cited = set(re.findall(r"\[([^\[\]]*+)\]", _DEFINED.sub("", text)))
        return lines


class _Times(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        return "*", *m.span()


class _Blanks(InlineProcessor):
    """`<your name>` is a blank to fill in, unless HTML has such an element or the text closes it."""

    def __init__(self, source: _Source) -> None:
        super().__init__(BARE_TAG.pattern)
        self._source = source

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str | None, int | None, int | None]:  # type: ignore[override]
        if (name := m["name"].lower()) in ELEMENTS or name in self._source.closed:
            return None, None, None
        return "<", m.start(), m.start() + 1


class _Labels(BlockProcessor):
    """`[1d6]: fire` is text, unless a link uses the label or an address follows it."""

    def __init__(self, md: Markdown, source: _Source) -> None:
        super().__init__(md.parser)
        self._source = source

    def test(self, parent: Element, block: str) -> bool:
        return "]:" in block

    def run(self, parent: Element, blocks: list[str]) -> bool:
        blocks[0] = ReferenceProcessor.RE.sub(self._kept, blocks[0])
        return False

    def _kept(self, line: re.Match[str]) -> str:
        label = line[1].strip().lower()
        is_markup = label in self._source.cited or label in _REMARKS or _ADDRESS.search(line[2])
        return line[0] if is_markup else line[0].replace("[", "\\[", 1)


class _TableUnderLine(BlockProcessor):
    """A table needs no blank line above it, as on GitHub. Else it would be a paragraph full of bars."""

    def test(self, parent: Element, block: str) -> bool:
        head, processors = "|" in block and _TABLE_HEAD.search(block), self.parser.blockprocessors
        return bool(head and "table" in processors and processors["table"].test(parent, block[head.end() :]))

    def run(self, parent: Element, blocks: list[str]) -> None:
        blocks[:1] = _TABLE_HEAD.split(blocks[0], maxsplit=1)


class _PictureWidths(Treeprocessor):
    """`![A map|70](map.png)`, as Obsidian and other editors write a width."""

    def run(self, root: Element) -> None:
        for picture in root.iter("img"):
            if "|" in (typed := picture.get("alt", "")):
                words, width = picture_words(typed)
                picture.attrib |= {"alt": words, "width": width} if width else {}
