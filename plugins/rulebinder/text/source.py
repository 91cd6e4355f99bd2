"""Scans Markdown's source, to find entries and lines without rendering it. What a text says is in its tree."""

import re
from html import unescape

from rulebinder.model.books import Heading

HAND_LINK = re.compile(
    r"(?P<bang>!?)\[\[(?P<target>[^\[\]|\ufdd0]{1,300}?)(?:\\?[|\ufdd0](?P<label>[^\[\]]{0,300}))?\]\]"
)
"""`[[Name]]` or `[[Name|label]]`."""
BAR = "\ufdd0"
"""A noncharacter that stands in for the bar of such a link while Markdown reads tables."""
TAG_LINE = re.compile(r"(?:#[\w/-]++ *+)+")
"""Obsidian's line of tags, which looks like a heading to Markdown."""

_HIDDEN = re.compile(r"%%.*?%%", re.S)
_ITEM = re.compile(r"(?:[-*+]|1\.) \S")
_IN_LIST = re.compile(r"\s|[-*+] |\d+\. |$")
_FENCE = re.compile(r"^[ \t>]*+(?P<fence>`{3,}+(?!.*`)|~{3,}+)(?P<rest>.*)", re.M)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|<(pre|code|script|style)\b.*?(?:</\1>|\Z)", re.S | re.I)
_SPAN = re.compile(r"(?<![`\\])(`{1,9})(?!`)(?:[^\n]|\n(?![ \t]*+\n)){1,2000}?(?<!`)\1(?!`)")
_ATX = re.compile(r"(#{1,6})(.*)")
_UNDERLINE = re.compile(r"(=+|-+) *")
_ATTRIBUTES = re.compile(r" \{:?([^{}]*)\}$")
_EMPHASIS = re.compile(r"(\*{1,3}|`|(?<!\w)_{1,3})(?=\S)(.{1,500}?)(?<=\S)\1")
_ENTITY = re.compile(r"&#?\w{1,30};")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_ESCAPED_LINK = re.compile(r"\\\[\\?\[")
_TWO_BRACKETS = '&#91;<span class="no-terms">&#91;</span>'
_MARKED_UP_TO = 5_000


def _spaces(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _blank(match: re.Match[str]) -> str:
    return _spaces(match[0])


def _without_fences(source: str) -> str:
    if "```" not in source and "~~~" not in source:
        return source
    fences = list(_FENCE.finditer(source))
    # Knowing each fence's last closer keeps a file of unclosed ones from being searched again and again.
    last = {fence["fence"]: fence.start() for fence in fences if not fence["rest"].strip()}
    parts, done, opened = [], 0, None
    for fence in fences:
        if not opened:
            opened = fence if last.get(fence["fence"], 0) > fence.start() else None
        elif fence["fence"] == opened["fence"] and not fence["rest"].strip():
            parts += [source[done : opened.start()], _spaces(source[opened.start() : fence.end()])]
            done, opened = fence.end(), None
    return "".join(parts) + source[done:]


def without_blocks(source: str) -> str:
    """The source with fenced code, raw code and comments blanked, so every offset still holds."""
    source = _without_fences(source)
    return _COMMENT.sub(_blank, source) if "<" in source else source


def without_code(source: str) -> str:
    """As `without_blocks`, and with code spans blanked too."""
    source = _without_fences(source)
    return without_blocks(_SPAN.sub(_blank, source) if "`" in source else source)


def comments(source: str) -> list[tuple[int, int]]:
    """Where Obsidian's %%comments%% are."""
    return [found.span() for found in _HIDDEN.finditer(without_code(source))] if "%%" in source else []


def without_comments(source: str) -> str:
    """Each line keeps its number."""
    parts, done = [], 0
    for start, end in comments(source):
        parts += [source[done:start], "\n" * source.count("\n", start, end)]
        done = end
    return "".join(parts) + source[done:]


def with_loose_lists(source: str) -> str:
    """With the empty line that Markdown wants between a paragraph and a list, and that editors don't."""
    lines: list[str] = []
    is_in_list = False
    for line, prose in zip(source.split("\n"), without_blocks(source).split("\n"), strict=True):
        if _ITEM.match(prose) and not is_in_list and lines and lines[-1].strip():
            lines.append("")
        is_in_list = bool(_ITEM.match(prose) or (is_in_list and _IN_LIST.match(prose)))
        lines.append(line)
    return "\n".join(lines)


def headings(source: str) -> tuple[Heading, ...]:
    found = []
    lines = without_blocks(source).split("\n")
    for number, (line, typed) in enumerate(zip(lines, source.split("\n"), strict=True)):
        if line.startswith("#") and (atx := _ATX.fullmatch(typed)):
            found.append(_heading(len(atx[1]), atx[2].strip().rstrip("#").strip(), number))
        elif number and _UNDERLINE.fullmatch(line):
            above = lines[number - 1]
            starts_block = number < 2 or not lines[number - 2].strip()
            if starts_block and above.strip() and not above.startswith(("#", "    ")):
                found.append(_heading(1 if line[0] == "=" else 2, above.strip(), number - 1))
    return tuple(found)


def _heading(level: int, title: str, line: int) -> Heading:
    attributes = _ATTRIBUTES.search(title)
    custom = re.search(r"#([^\s}]+)", attributes[1]) if attributes else None
    words = _ENTITY.sub(lambda entity: unescape(entity[0]), unmarked(_ATTRIBUTES.sub("", title)))
    return Heading(level, words, line, custom[1] if custom else "")


def unmarked(line: str) -> str:
    """A title or a sentence without its emphasis, links and escapes."""
    line = _LINK.sub(r"\1", " ".join(line.split()))
    line = _EMPHASIS.sub(r"\2", line[:_MARKED_UP_TO]) + line[_MARKED_UP_TO:]
    return re.sub(r"\\([^\w\s])", r"\1", line)


def without_hand_links(source: str) -> str:
    """The source with each [[link]] as the words that it shows."""
    return HAND_LINK.sub(lambda link: (link["label"] or link["target"].rpartition("/")[2]).strip(), source)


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
