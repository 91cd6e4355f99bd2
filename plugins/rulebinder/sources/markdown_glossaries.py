"""Finds the entries in Markdown: sections, definition lists, bold names, `*[kg]: ...` lines, or a whole note."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from textwrap import dedent

from rulebinder.model.books import Heading, Page
from rulebinder.model.entries import WHOLE_PAGE, Entry, Text
from rulebinder.model.fields import GivenField
from rulebinder.model.names import fold, make_id
from rulebinder.model.problems import Place
from rulebinder.sources.markdown_pages import names_at, stem
from rulebinder.sources.terms import given_at
from rulebinder.sources.yaml_tree import Node
from rulebinder.text.source import TAG_LINE, unmarked, without_blocks

_CATEGORY = re.compile(r"(.*\S)\s*\[([^\[\]]+)\]")
_ABBREVIATION = re.compile(r"\*\[([^\]]+)\]\s?:\s*(.*)")
_BOLD_NAME = re.compile(r"(?:[-*+] +)?(\*\*|__)([^*_\n]{1,200}?)(?:[:.] *\1|\1 *[:.–—-]) *(.*)")
_DEFINITION = re.compile(r" {0,3}:[ \t\xa0]+(.*)")


def read_markdown_glossary(
    page: Page, front: Node, folder: str, level: int | None = None, among: Container[int] | None = None
) -> list[Entry]:
    """The entries of a Markdown file. `folder` is where the links in them start from.

    `level` is that of their headings, or `WHOLE_PAGE`. `among` are the numbers of the headings that may be entries.
    """
    lines = page.body.source.split("\n")
    tagged = [heading for heading in page.headings if TAG_LINE.fullmatch(lines[heading.line])]
    titles = [heading for heading in page.headings if len(tagged) > 1 or heading not in tagged]
    if among is not None:
        titles = [heading for index, heading in enumerate(page.headings) if index in among]
    prose = without_blocks(page.body.source).split("\n")

    def text(first: int, parts: list[str]) -> Text | None:
        source = "\n".join(parts)
        blank = len(source) - len(source.lstrip("\n"))
        return (
            Text(source.strip("\n").rstrip(), _place(page, first + blank), folder) if source.strip() else None
        )

    listed = [
        _entry(name, _place(page, line))._replace(aliases=others, text=text(line + 1, parts))
        for name, others, line, parts in _definition_lists(lines, prose)
    ]
    abbreviations = [
        _entry(found[1], _place(page, line))._replace(definition=text(line, [found[2]]))
        for line, found in enumerate(map(_ABBREVIATION.match, prose))
        if found
    ]
    counts = Counter(heading.level for heading in titles)
    if level is None:
        if (
            among is None
            and (listed or abbreviations)
            and len(listed) + len(abbreviations) >= max(counts.values(), default=0)
        ):
            return listed + abbreviations
        is_note = among is None and (page.aliases or not counts)
        level = (
            WHOLE_PAGE
            if is_note
            else max(counts, key=lambda candidate: (counts[candidate], candidate), default=0)
        )
    if level == WHOLE_PAGE:
        tags: tuple[str, ...] = ()
        if len(tagged) == 1:
            tags, lines[tagged[0].line] = tuple(lines[tagged[0].line].replace("#", "").split()), ""
        title = titles[0] if titles and titles[0].level == 1 else None
        return _whole_page(page, front, title, tags, text(*_after_title(title, lines)))
    entries = []
    starts = [(index, heading) for index, heading in enumerate(page.headings) if heading.level <= level]
    ends = [heading.line for _, heading in starts[1:]] + [len(lines)]
    for (index, heading), end in zip(starts, ends, strict=False):
        if heading.level == level and (among is None or index in among):
            first = heading.line + (1 if lines[heading.line].startswith("#") else 2)
            entry = _entry(heading.title, _place(page, heading.line))
            id_ = heading.id or make_id(_entry(heading.id_words, entry.place).name)
            entries.append(entry._replace(id=id_, text=text(first, lines[first:end]), heading=index))
    if level == 1 and len(entries) == 1:
        entries = [entries[0]._replace(given=_given(front))]
    return _with_abbreviations(entries, abbreviations)


def read_bold_names(page: Page, folder: str) -> list[Entry]:
    """An entry for each `**Name**: words`. A note's stat block looks the same, so the caller must know better."""
    lines, prose = page.body.source.split("\n"), without_blocks(page.body.source).split("\n")
    found = [
        (at, name) for at, line in enumerate(lines) if prose[at].strip() and (name := _BOLD_NAME.match(line))
    ]
    entries = []
    for (at, name), end in zip(found, [*(at for at, _ in found[1:]), len(lines)], strict=False):
        source, place = "\n".join([name[3], dedent("\n".join(lines[at + 1 : end]))]).strip(), _place(page, at)
        entries.append(
            _entry(unmarked(name[2]), place)._replace(text=Text(source, place, folder) if source else None)
        )
    return entries


def _with_abbreviations(sections: list[Entry], abbreviations: list[Entry]) -> list[Entry]:
    """`*[kg]: Kilogram` among headings is an alias of that section, or else an entry of its own."""
    at = {fold(entry.name): index for index, entry in enumerate(sections)}
    for short in (each for each in abbreviations if fold(each.name) not in at):
        index = at.get(fold(short.definition.source if short.definition else ""))
        if index is None:
            sections.append(short)
        else:
            sections[index] = sections[index]._replace(aliases=(*sections[index].aliases, short.name))
    return sections


def _given(front: Node) -> tuple[GivenField, ...]:
    keys = front.value if isinstance(front.value, dict) else ()
    return tuple(given_at(key, front / key, "front matter") for key in keys)


def _place(page: Page, line: int) -> Place:
    return Place(page.body.place.path, page.body.place.line + line)


def _entry(title: str, place: Place) -> Entry:
    title = " ".join(title.split())
    parts = _CATEGORY.fullmatch(title)
    return Entry(parts[1], place, category=parts[2].strip()) if parts else Entry(title, place)


def _after_title(title: Heading | None, lines: list[str]) -> tuple[int, list[str]]:
    if title is None or any(line.strip() for line in lines[: title.line]):
        return 0, lines
    first = title.line + (1 if lines[title.line].startswith("#") else 2)
    return first, lines[first:]


def _whole_page(
    page: Page, front: Node, title: Heading | None, tags: tuple[str, ...], text: Text | None
) -> list[Entry]:
    """A note, as in Obsidian: the file is the entry."""
    if text is None and not page.headings:
        return []
    typed = (front / "title").value
    name = typed if typed and isinstance(typed, str) else title.title if title else stem(page.file)
    entry = _entry(name, Place(page.body.place.path))
    category = next(iter(names_at(front / "category")), entry.category)
    return [
        entry._replace(
            text=text,
            aliases=page.aliases,
            category=category,
            tags=tuple(dict.fromkeys(names_at(front / "tags") + tags)),
            keywords=names_at(front / "keywords"),
            heading=WHOLE_PAGE,
            given=_given(front),
        )
    ]


def _definition_lists(
    lines: list[str], prose: list[str]
) -> Iterator[tuple[str, tuple[str, ...], int, list[str]]]:
    """Each term's name, the other names stacked with it, its line, and the lines that define it."""
    at = done = 0
    while at < len(lines):
        if not _DEFINITION.match(prose[at]):
            at += 1
            continue
        last = at - 1 if at and prose[at - 1].strip() else at - 2
        first = last
        while first > done and _is_name(prose[first - 1]):
            first -= 1
        parts, at = _definition(lines, prose, at)
        done = at
        if last >= 0 and _is_name(prose[last]):
            name, *others = (unmarked(line) for line in lines[first : last + 1])
            yield name, tuple(others), first, parts


def _is_name(line: str) -> bool:
    return bool(line.strip()) and line[0] not in " \t#:" and not _ABBREVIATION.match(line)


def _definition(lines: list[str], prose: list[str], at: int) -> tuple[list[str], int]:
    """The lines of the definitions that start at a line, and the line after them."""
    parts: list[str] = []
    while at < len(lines):
        line = lines[at]
        if opened := _DEFINITION.match(line):
            parts += ["", opened[1]] if parts and parts[-1] else [opened[1]]
        elif not line.strip() or line[0] in " \t":
            parts.append(line[4:] if line.startswith("    ") else dedent(line))
        elif parts[-1] and _is_name(line) and not (at + 1 < len(prose) and _DEFINITION.match(prose[at + 1])):
            parts.append(line)
        else:
            break
        at += 1
    return parts, at
