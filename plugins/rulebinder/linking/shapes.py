"""Spares Markdown from converting the same shape of text again with other words in it.

A book is thousands of short texts, most of them plain sentences, emphasis and lists. With each run
of words taken out, "Roll **two dice**." and "Take **one card**." are both "X **X**.", and Markdown
converts that once. This holds only while no extension looks at the words themselves.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

_BLIND_TO_WORDS = frozenset(
    [
        *("abbr", "admonition", "attr_list", "codehilite", "def_list", "extra", "fenced_code", "footnotes"),
        *("md_in_html", "meta", "nl2br", "sane_lists", "tables", "toc"),
        *(f"pymdownx.{name}" for name in ("arithmatex", "betterem", "caret", "critic", "details", "emoji")),
        *(f"pymdownx.{name}" for name in ("highlight", "inlinehilite", "keys", "mark", "snippets")),
        *(f"pymdownx.{name}" for name in ("superfences", "tabbed", "tasklist", "tilde")),
    ]
)
# These bring in abbreviations, which are words.
_WORD_LISTS = ("glossary", "auto_append")
_OTHER_SYNTAX = re.compile(r"[^\w \n*.,;!?'’“”()+–—-]|_|!!!|\?\?\?|^ *-+ *$|^    ", re.M)
_WORDS = re.compile(r"([^\W\d](?:[^\n*]*[^\W\d])?)")
_BLANK = "X"


class Shapes:
    def __init__(
        self,
        convert: Callable[[str], str],
        extensions: Sequence[Any],
        configs: Mapping[str, Mapping[str, Any]],
    ) -> None:
        self._convert = convert
        self._applies = all(
            isinstance(name, str) and name.removeprefix("markdown.extensions.") in _BLIND_TO_WORDS
            for name in extensions
        ) and not any(config.get(key) for config in configs.values() for key in _WORD_LISTS)
        self._known: dict[str, str] = {}

    def convert(self, source: str) -> str:
        if not self._applies or _OTHER_SYNTAX.search(source):
            return self._convert(source)
        parts = _WORDS.split(source)
        shape, words = _BLANK.join(parts[::2]), tuple(parts[1::2])
        if shape not in self._known:
            self._known[shape] = self._convert(shape).replace("%", "%%").replace(_BLANK, "%s")
        form = self._known[shape]
        return form % words if form.count("%s") == len(words) else self._convert(source)
