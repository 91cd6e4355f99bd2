"""Cuts a long page at some of its headings, so that an edit costs only the work on its own slice."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any
from zlib import crc32

from rulebinder.text.conversion import SLUG, Conversion, Slice
from rulebinder.text.extensions import Extensions, are_local
from rulebinder.text.tree import HEADINGS, parse

SHORTEST_SLICED = 20_000
HEADINGS_TO_A_SLICE = 8

_HEADING = re.compile(r"\n\n(#{1,6} .*)")
_INLINE_TAG = r"""/?(?:a|b|br|em|i|img|span|strong|sub|sup|u)(?: [\w-]+="[^"<>\n]*")* ?/?>"""
_REACHES_FAR = re.compile(rf"```|~~~|\] ?:|===[+!]* |{SLUG}|&#(?![0-9]+;)|<(?![ 0-9=]|{_INLINE_TAG})")
"""What may hold a heading as its text, or count for the whole page: fences, definitions, tabs and most HTML."""
_SLUG_NUMBER = re.compile(f"{SLUG}([0-9]+){SLUG}")


def _starts_a_slice(heading: str) -> bool:
    """By its own words, so that an edit moves no other cut."""
    return crc32(heading.encode(errors="replace")) % HEADINGS_TO_A_SLICE == 0


def markdown_slices(source: str, extensions: Extensions) -> list[str]:
    """Slices that Markdown converts alike, alone or together. Where that isn't sure, the source stays whole."""
    if len(source) < SHORTEST_SLICED or not are_local(extensions) or _REACHES_FAR.search(source):
        return [source]
    # The options of `toc` may be under either of its names.
    markers = ["[TOC]", *((options or {}).get("marker") for options in extensions[1].values())]
    if any(marker and marker in source for marker in markers):
        return [source]
    # Markdown skips a slice of spaces, which in the whole text would be code.
    headings = _HEADING.finditer(source, len(source) - len(source.lstrip()))
    cuts = [heading.start(1) for heading in headings if _starts_a_slice(heading[1])]
    return [source[start:end] for start, end in pairwise([0, *cuts, len(source)])]


def joined(slices: Sequence[Slice]) -> Conversion:
    """The conversion of the whole source, in which no two headings have one id."""
    from markdown.extensions.toc import nest_toc_tokens, unique

    used = {id_ for each in slices for id_ in each.ids}
    markup, links, contents = [], list[str](), list[Any]()
    for conversion, slugs, _ in slices:
        ids = [unique(slug, used) for slug in slugs]

        def with_ids(text: str, ids: list[str] = ids) -> str:
            return _SLUG_NUMBER.sub(lambda mark: ids[int(mark[1])], text)

        markup.append(with_ids(conversion.markup))
        links += map(with_ids, conversion.links)
        contents += (token | {"id": with_ids(token["id"])} for token in _flat(conversion.contents))
    title = next((each.conversion.title for each in slices if each.conversion.markup), None)
    nested: list[Any] = nest_toc_tokens(contents)
    return Conversion("\n".join(filter(None, markup)), title, nested, links)


def _flat(tokens: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [each for token in tokens for each in (token, *_flat(token["children"]))]


def html_slices(markup: str) -> list[str]:
    """Each is whole elements."""
    if len(markup) < SHORTEST_SLICED:
        return [markup]
    slices: list[list[str]] = [[]]
    for node in parse(markup).iter(include_text=True):
        if node.tag in HEADINGS and _starts_a_slice(node.text()):
            slices.append([])
        slices[-1].append(node.html or "")
    return list(map("".join, slices))
