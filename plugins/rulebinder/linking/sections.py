"""Finds, in a rendered Markdown page, the sections that are entries."""

import re
from typing import NamedTuple

from rulebinder.linking.prose import protect_links
from rulebinder.model.books import Page
from rulebinder.model.entries import Entry
from rulebinder.text.source import headings

_MARK = re.compile(r"(?:<p>)?<!--rulebinder:(\d+)-->(?:</p>)?")
_HEADING = re.compile(r"<h[1-6][ >]")
_TITLE = re.compile(r"\s*<h1[ >].*?</h1>", re.S)


class Section(NamedTuple):
    """A stretch of a page's HTML. `entry` is None for what lies between entries."""

    entry: Entry | None
    heading: str
    body: str


def marked(page: Page, source: str) -> str:
    """The page's Markdown, with a mark under each heading at which an entry starts or ends.

    `source` is passed in because another plugin may have changed it since it was read.
    """
    levels = [
        page.headings[entry.heading].level
        for entry in page.entries
        if entry.heading is not None and entry.heading >= 0
    ]
    if not levels:
        return protect_links(source)
    lines, deepest = source.split("\n"), max(levels)
    indexes: dict[tuple[int, str], list[int]] = {}
    for index, heading in enumerate(page.headings):
        indexes.setdefault(heading[:2], []).append(index)
    for heading in headings(source):
        if heading.level <= deepest:
            index = (indexes.get(heading[:2]) or [len(page.headings)]).pop(0)
            last = heading.line + (not lines[heading.line].startswith("#"))
            lines[last] += f"\n\n<!--rulebinder:{index}-->\n"
    return protect_links("\n".join(lines))


def sections(page: Page, markup: str) -> list[Section]:
    """The HTML made from `marked`, cut at its marks."""
    entries = {entry.heading: entry for entry in page.entries}
    if whole := entries.get(-1):
        cut = title.end() if (title := _TITLE.match(markup)) else 0
        return [Section(whole, markup[:cut], markup[cut:])]
    first, *rest = _MARK.split(markup)
    found = [Section(None, "", first)]
    for index, body in zip(rest[::2], rest[1::2], strict=True):
        before = found[-1].body
        cut = max((heading.start() for heading in _HEADING.finditer(before)), default=len(before))
        found[-1] = found[-1]._replace(body=before[:cut])
        found.append(Section(entries.get(int(index)), before[cut:], body))
    return found
