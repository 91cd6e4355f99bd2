"""Makes parts of an entry's HTML fit to stand somewhere else: on a card, or in the glossary."""

import re
from urllib.parse import urljoin

from rulebinder.linking.prose import ROOT

ENOUGH = 160
MOST = 500

_BLOCK_TAG = re.compile(r"<(/?)(p|[uod]l|div|table|blockquote|details|pre|figure|section|h[1-6])\b[^<>]*>")
_ANY_TAG = re.compile(r"<[^<>]*>")
_PROSE_BLOCKS = ("p", "ul", "ol")
_TAG_OR_END = re.compile(r"<(/?)(\w+)[^<>]*>|[.!?](?=\s)|[。！？]")
_TAG_OR_SPACE = re.compile(r"<(/?)(\w+)[^<>]*>|(?=\s)|[^\x00-\u2e7f]")
_OF_ITS_PAGE = re.compile(
    r'<sup id="[^"]*fnref.*?</sup>|<div class="footnote">.*?</div>|<div data-embed=[^<>]*></div>'
    r'|<a class="headerlink".*?</a>',
    re.S,
)
_ID = re.compile(r'(<[a-z][^<>]*?) id="[^"]*"')
_RELATIVE = re.compile(f'(<(?:a|img)\\b[^<>]*? (?:href|src)=")(?![a-zA-Z][\\w+.-]*:|[/&{ROOT}])([^"]*)')


def portable(markup: str, url: str) -> str:
    """Markup from the page at `url`, without its ids and footnotes, and with its links from the root."""
    if ' id="' in markup or "data-embed" in markup:
        markup = _ID.sub(r"\1", _OF_ITS_PAGE.sub("", markup))
    if markup.count(' href="') + markup.count(' src="') == markup.count(ROOT):
        return markup
    return _RELATIVE.sub(lambda link: link[1] + ROOT + urljoin("/" + url, link[2])[1:], markup)


def opening(markup: str) -> str:
    """The first paragraphs and lists, until there is enough to be of use."""
    taken: list[str] = []
    depth = start = length = 0
    for tag in _BLOCK_TAG.finditer(markup):
        if not depth:
            start = tag.start()
        depth = max(depth + (-1 if tag[1] else 1), 0)
        if depth or not tag[1]:
            continue
        block = markup[start : tag.end()]
        words = _ANY_TAG.sub("", block).strip() if tag[2] in _PROSE_BLOCKS else ""
        if taken and (not words or (length >= ENOUGH and not taken[-1].endswith(":</p>"))):
            return "".join(taken)
        if length + len(words) > MOST:
            return "".join(taken) + _shortened(block, max(MOST - length, ENOUGH))
        if words:
            taken.append(block)
            length += len(words)
    return "".join(taken) or (markup if len(markup) <= 4 * MOST else "")


def _shortened(block: str, most: int) -> str:
    """The block up to the last end of a sentence, or else of a word, within so many letters."""
    if len(_ANY_TAG.sub("", block)) <= most:
        return block
    for ends in (_TAG_OR_END, _TAG_OR_SPACE):
        open_: list[str] = []
        cut, hidden = None, 0
        for found in ends.finditer(block):
            if found.start() - hidden > most:
                break
            hidden += len(found[0]) if found[2] else 0
            if not found[2]:
                cut = found.end(), open_
            elif found[2] not in ("br", "img", "wbr", "input"):
                open_ = open_[:-1] if found[1] else [*open_, found[2]]
        if cut:
            return f"{block[: cut[0]]} &hellip;" + "".join(f"</{tag}>" for tag in reversed(cut[1]))
    return block
