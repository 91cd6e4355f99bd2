"""Reads HTML as its tags and texts, in order, and knows where each starts."""

import re
from functools import lru_cache
from html import unescape
from html.parser import HTMLParser
from itertools import accumulate

Attributes = list[tuple[str, str | None]]

_ATTRIBUTE = re.compile(r' ([a-z][a-z0-9-]*+)="([^"<>]*+)"')
# Inside these elements, what looks like a tag may be text.
_RAW_TEXT = "script|style|textarea|title|xmp|iframe|noembed|noframes|noscript|plaintext"
_TIDY_TAG = re.compile(
    f'(</[a-z][a-z0-9]*+>|<(?!{_RAW_TEXT})[a-z][a-z0-9]*+(?: [a-z][a-z0-9-]*+="[^"<>]*+")*+(?: /)?>)'
)


class TagReader(HTMLParser):
    """`read` calls the handlers of `HTMLParser`, in which `start` is the offset of what they are given."""

    def read(self, markup: str) -> None:
        """Markdown writes only tidy tags, which one expression finds several times as fast as `HTMLParser`."""
        parts = _TIDY_TAG.split(markup)
        self._line_starts: list[int] = []
        if markup.count("<") > len(parts) // 2:
            self._line_starts = [0, 0, *accumulate(len(line) + 1 for line in markup.split("\n"))]
            self.feed(markup)
            self.close()
            return
        self._start = 0
        for part in filter(None, parts):
            if part[0] != "<":
                self.handle_data(unescape(part) if "&" in part else part)
            elif part[1] == "/":
                self.handle_endtag(part[2:-1])
            elif part[-2] == "/":
                self.handle_startendtag(*_opened(part))
            else:
                self.handle_starttag(*_opened(part))
            self._start += len(part)

    def start(self) -> int:
        if not self._line_starts:
            return self._start
        line, column = self.getpos()
        return self._line_starts[line] + column


@lru_cache(maxsize=1000)
def _opened(tag: str) -> tuple[str, Attributes]:
    return tag[1:-1].partition(" ")[0], [(name, unescape(value)) for name, value in _ATTRIBUTE.findall(tag)]
