"""Obsidian's own Markdown, for a site whose pages are the notes of a vault."""

import re

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor

from rulebinder.text.source import TAG_LINE, with_loose_lists, without_blocks, without_comments

_CALLOUT = re.compile(r"> ?\[!([\w-]+)\]([+-]?) *(.*)")
_BLOCK_ID = re.compile(r"(?:^| )\^[A-Za-z0-9-]+$")
_BOXES = {"": "!!!", "-": "???", "+": "???+"}
_BEFORE_FENCES = 33
_ALIKE = ("admonition", "footnotes", "nl2br", "pymdownx.details", "pymdownx.mark", "pymdownx.tasklist")


class Obsidian(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.registerExtensions([*_ALIKE, "pymdownx.tilde"], {"pymdownx.tilde": {"subscript": False}})
        md.preprocessors.register(_Notes(md), "rulebinder-obsidian", _BEFORE_FENCES)


class _Notes(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return _plain(without_comments("\n".join(lines)))


def _plain(source: str) -> list[str]:
    """Callouts become admonitions. Lines of tags and the ids of blocks, which are no text, are dropped."""
    lines: list[str] = []
    inside: list[str] | None = None
    source = with_loose_lists(source)
    for line, prose in zip([*source.split("\n"), ""], [*without_blocks(source).split("\n"), ""], strict=True):
        callout = _CALLOUT.fullmatch(prose) and _CALLOUT.fullmatch(line)
        if inside is not None and line.startswith(">") and not callout:
            inside.append(line[1:].removeprefix(" "))
            continue
        if inside is not None:
            lines += [f"    {each}" for each in _plain("\n".join(inside))]
            inside = None
        if callout:
            title = f' "{callout[3]}"' if callout[3] else ""
            lines, inside = [*lines, "", f"{_BOXES[callout[2]]} {callout[1].lower()}{title}"], []
        elif not TAG_LINE.fullmatch(prose):
            lines.append(_BLOCK_ID.sub("", line) if prose.strip() else line)
    return lines
