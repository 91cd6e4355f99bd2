"""Writes what was found as a commented mkdocs.yml and book.yml."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from rulebinder.adopt.candidates import Candidate
from rulebinder.adopt.folder import Folder
from rulebinder.adopt.navigation import navigation

EXTENSIONS = ("admonition", "attr_list", "def_list", "footnotes", "md_in_html")
_SITE = """\
# Made by `rulebinder adopt`. Change it as you like: your pages are only read.
site_name: {title}
docs_dir: {docs_dir}  # The book's own folder, from this one.

theme:
  name: material
  language: {language}
  # logo: logo.png  # A picture in the book's folder.
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {{icon: material/weather-night, name: Switch to the dark palette}}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {{icon: material/weather-sunny, name: Switch to the light palette}}

markdown_extensions: {extensions}

plugins:
  - search
  - rulebinder:
      book_file: book.yml  # Says which pages hold entries.
      obsidian: {obsidian}  # true for the notes of an Obsidian vault
      readable_anchors: true  # A section's address is its heading, in any script.

# `rulebinder check` lists the links that lead nowhere, so they don't stop a build.
validation:
  links: {{not_found: info, absolute_links: ignore}}
"""
_ON_NAV = """
# The menu, and the order of the PDF. "./" stands for all pages that no other line names, new ones too.
# To choose the order, add lines such as "- index.md" (the front page), "- intro.md" or "- Rules: rules/".
"""


def _inline(value: Any) -> str:
    """As YAML on one line."""
    line = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, allow_unicode=True, width=10_000)
    return line.strip()[1:-1]


def _block(value: dict[str, Any]) -> str:
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True, width=10_000)


def site_file(folder: Folder, title: str, docs_dir: str) -> str:
    nav, empty = navigation(folder)
    text = _SITE.format(
        title=_inline(title),
        docs_dir=_inline(docs_dir),
        language=folder.language,
        extensions=_inline(list(EXTENSIONS)),
        obsidian=_inline(folder.is_vault),
    )
    for key, comment, paths in (
        ("exclude_docs", "No part of the book.", folder.excluded),
        (
            "not_in_nav",
            "These hold only a title, which heads a section of the menu.",
            [f"/{path}" for path in empty],
        ),
    ):
        text += (
            f"\n# {comment}\n{key}: |\n" + "".join(f"  {_as_pattern(path)}\n" for path in paths)
            if paths
            else ""
        )
    return text + _ON_NAV + _block({"nav": nav})


def _as_pattern(path: str) -> str:
    return re.sub(r"[][*?\\]", r"\\\g<0>", path)


def book_file(candidates: Sequence[Candidate]) -> str:
    return "\n".join(_book_lines(candidates)) + "\n"


def _book_lines(candidates: Sequence[Candidate]) -> Iterator[str]:
    yield "# Made by `rulebinder adopt`, which only guesses. `rulebinder check` finds what doesn't fit."
    yield "format: 1"
    yield "# credit: Who wrote the book, and its license."
    categories: dict[str, tuple[dict[str, Any], list[Any]]] = {}
    for each in (each for each in candidates if each.guess.fields or each.guess.patterns):
        fields, patterns = categories.setdefault(each.listing["category"], ({}, []))
        fields |= {id_: kind for id_, kind in each.guess.fields.items() if id_ not in fields}
        patterns += [pattern for pattern in each.guess.patterns if pattern not in patterns]
    if categories:
        yield "\n# A category with fields gets a list that readers can sort and filter."
        yield "# A field is a number, choice, list, text or yes-no. Rename one here and in its patterns."
        yield "categories:"
    for name, (fields, patterns) in categories.items():
        yield f"  {_inline(name)}:"
        yield "    fields:"
        yield from (f"      {_inline(id_)}: {_inline(kind)}" for id_, kind in fields.items())
        yield from (
            ["    patterns:", *(f"      - {_inline(pattern)}" for pattern in patterns)] if patterns else ()
        )
    yield "\n# Where the entries are. Each gets a card, and its name links wherever the text means it."
    yield (
        "glossary:"
        if candidates
        else "# glossary:\n#   - {page: rules.md, level: 2}  # Each ## heading of rules.md"
    )
    yield from (
        f"  - {_inline(each.listing)}  # {each.reason[0].upper()}{each.reason[1:]}." for each in candidates
    )
