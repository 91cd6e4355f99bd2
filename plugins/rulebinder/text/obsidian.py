"""Obsidian's own Markdown, for a site whose pages are the notes of a vault."""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor
from markdown.util import STX

from rulebinder.text.source import BLOCK_ID, TAG_LINE, with_loose_lists, without_blocks, without_comments

_CALLOUT = re.compile(r"^ *> ?\[!(?P<kind>[\w-]+)(?:\|[^\]\n]*)?\](?P<fold>[+-]?) *(?P<title>.*)", re.M)
_QUOTED = re.compile(r" *> ?(.*)")
_RUNS_ON = re.compile(r"(?!\d+\. )\w|[*_]+\w")
_ALIKE = ("admonition", "footnotes", "nl2br", "pymdownx.details", "pymdownx.mark", "pymdownx.tasklist")
_BEFORE_SNIPPETS, _AFTER_SNIPPETS, _BEFORE_QUOTES = 33, 31.5, 26


class Obsidian(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.registerExtensions([*_ALIKE, "pymdownx.tilde"], {"pymdownx.tilde": {"subscript": False}})
        # Markdown's own fences work only at the left margin.
        if not any(type(each).__module__ == "pymdownx.superfences" for each in md.registeredExtensions):
            md.registerExtensions(["pymdownx.superfences"], {})
        md.preprocessors.register(_Comments(md), "rulebinder-comments", _BEFORE_SNIPPETS)
        md.preprocessors.register(_Notes(md), "rulebinder-obsidian", _AFTER_SNIPPETS)
        md.parser.blockprocessors.register(_Callouts(md.parser), "rulebinder-callouts", _BEFORE_QUOTES)


class _Comments(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return without_comments("\n".join(lines)).split("\n")


class _Notes(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return _plain(without_comments("\n".join(lines)))


def _plain(source: str) -> list[str]:
    """Drops the lines of tags and the ids of blocks, which are no text."""
    source = with_loose_lists(source)
    return [
        BLOCK_ID.sub("", line) if prose.strip() else line
        for line, prose in zip(source.split("\n"), without_blocks(source).split("\n"), strict=True)
        if not TAG_LINE.fullmatch(prose)
    ]


class _Callouts(BlockProcessor):
    """Makes an admonition of a callout. Markdown calls it within lists, tabs, quotes and other callouts too."""

    def test(self, parent: Element, block: str) -> bool:
        return "[!" in block and bool(_CALLOUT.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        block = blocks.pop(0)
        callout = _CALLOUT.search(block)
        assert callout
        if before := block[: callout.start()].rstrip():
            self.parser.parseBlocks(parent, [before])
        lines, inside = block[callout.end() :].split("\n")[1:], list[str]()
        for line in lines:
            quoted = _QUOTED.fullmatch(line)
            runs_on = inside and inside[-1].strip() and STX not in inside[-1] and _RUNS_ON.match(line)
            if _CALLOUT.match(line) or not (quoted or runs_on):
                blocks.insert(0, "\n".join(lines[len(inside) :]))
                break
            inside.append(quoted[1] if quoted else line)
        # In a list, Markdown would leave the paragraphs bare.
        self.parser.state.set("blockquote")
        self.parser.parseChunk(_box(parent, callout), "\n".join(map(str.rstrip, _plain("\n".join(inside)))))
        self.parser.state.reset()


def _box(parent: Element, callout: re.Match[str]) -> Element:
    kind, fold = callout["kind"].lower(), callout["fold"]
    if fold:
        box = SubElement(parent, "details", {"class": kind} | ({"open": "open"} if fold == "+" else {}))
        title = SubElement(box, "summary")
    else:
        box = SubElement(parent, "div", {"class": f"admonition {kind}"})
        title = SubElement(box, "p", {"class": "admonition-title"})
    title.text = callout["title"].strip() or kind.capitalize()
    return box
