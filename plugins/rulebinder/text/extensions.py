"""Which Markdown extensions are known to give the same HTML for a text, wherever and whenever it is converted."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

Extensions = tuple[Sequence[Any], Mapping[str, Mapping[str, Any]]]
"""Markdown's extensions, and their options by name."""

_OF_MARKDOWN = frozenset(
    "abbr admonition attr_list codehilite def_list extra fenced_code footnotes legacy_attrs legacy_em "  # noqa: SIM905
    "md_in_html nl2br sane_lists smarty tables toc wikilinks".split()
)
_KNOWN_PACKAGES = ("markdown.", "pymdownx.", "material.extensions.emoji", "rulebinder.")
_READ_FILES = ("pymdownx.snippets", "pymdownx.b64", "custom_icons")
_COUNTS_TEXTS = "UNIQUE_IDS"


def are_alike_on_every_page(extensions: Extensions) -> bool:
    """Another extension, or an option such as MkDocs' `!relative`, may depend on the page that is being built."""
    names, options = extensions
    modules = [each if isinstance(each, str) else type(each).__module__ for each in names]
    return all(name in _OF_MARKDOWN or _is_known(name) for name in modules) and all(
        _is_known(getattr(value, "__module__", None) or "")
        if callable(value)
        else isinstance(value, str | int | float | None) and value != _COUNTS_TEXTS
        for value in _within(options)
    )


def read_only_the_text(extensions: Extensions) -> bool:
    """Whether a text's HTML can be kept for a later build."""
    return are_alike_on_every_page(extensions) and not any(
        value in _READ_FILES for value in _within(extensions)
    )


def _is_known(module: str) -> bool:
    return module.startswith(_KNOWN_PACKAGES) and module != "markdown.extensions.meta"


def _within(value: object) -> Iterator[object]:
    """Every key and plain value, however deep."""
    if isinstance(value, Mapping):
        yield from _within(list(value.items()))
    elif isinstance(value, partial):
        yield from _within([value.func, value.args, value.keywords])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _within(each)
    else:
        yield value
