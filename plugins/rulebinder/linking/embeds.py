"""The marks that stand in HTML where something other than text is to go, until an output draws it."""

from collections.abc import Callable
from html import escape, unescape
from typing import NamedTuple

# The control character keeps an author's own HTML from being taken for a mark.
_SEPARATOR = "\x9f"
_START, _END = f'<div data-embed="{_SEPARATOR}', '"></div>'


class Embed(NamedTuple):
    """`key` is `book/id` of a calculator or an entry. `detail` says more, such as which of its tables."""

    kind: str
    key: str
    detail: str = ""

    @property
    def mark(self) -> str:
        return f"{_START}{escape(_SEPARATOR.join(self))}{_END}"

    @classmethod
    def marked_by(cls, attribute: str) -> "Embed | None":
        """The embed that a `data-embed` attribute stands for."""
        return cls(*attribute.split(_SEPARATOR, 3)[1:]) if attribute.startswith(_SEPARATOR) else None


def fill(markup: str, draw: Callable[[Embed], str]) -> str:
    """The markup with each mark swapped for what `draw` makes of it."""
    first, *marked = markup.split(_START)
    pieces = (each.partition(_END) for each in marked)
    return first + "".join(draw(Embed(*unescape(at).split(_SEPARATOR, 2))) + rest for at, _, rest in pieces)
