"""Reads a Markdown file's front matter, title and headings."""

import posixpath
import re
from collections.abc import Container, Iterable
from dataclasses import replace
from string import digits

from rulebinder.model.books import INDEX_NAMES, Heading, Page
from rulebinder.model.entries import Text
from rulebinder.model.names import fold, title_of
from rulebinder.model.problems import Place, Problems
from rulebinder.sources.yaml_tree import GIVEN_TWICE, Node, YamlMapping, read_yaml
from rulebinder.text.source import BLOCK_ID, TAG_LINE, comments, headings, hide_comments, without_comments

_FRONT_MATTER = re.compile(r"-{3}[ \t]*\n(.*?\n)(?:\.{3}|-{3})[ \t]*\n", re.S)
# As in "1. Combat", "1 - Combat", "1_Combat" and "01-combat", but not in "10 Foot Pole" or "10-foot pole".
_SORTING_NUMBER = re.compile(r"^(?:\d+(?:[.)] +| +[-–] +|_+)|0\d+[ .-]+)(?=[^\W\d])")
_NO_WORDS = re.compile(r"!\[\[[^]\n]*\]\]|!\[[^]\n]*\]\([^)\n]*\)|<[^<>]*>|\{[:%][^{}]*\}|\[TOC\]")
"""Pictures, HTML's tags, Jekyll's marks and a table of contents."""


def read_page(
    text: str, file: str, path: str, problems: Problems, *, obsidian: bool, forgiving: bool = False
) -> tuple[Page, Node]:
    """The page, and its front matter. `forgiving` is for a file that MkDocs never reads."""
    front, skipped = Node(None, Place(path)), 0
    text = without_front_comments(text, obsidian=obsidian)
    # As in MkDocs, front matter that isn't a valid mapping is part of the text.
    if block := _FRONT_MATTER.match(text):
        found = Problems()
        tree = read_yaml("\n" + block[1], path, found)
        is_valid = all(problem.severity == "warning" or GIVEN_TWICE in problem.message for problem in found)
        if tree and isinstance(tree.value, YamlMapping) and (is_valid or forgiving):
            front, skipped, text = tree, block[0].count("\n"), text[block.end() :]
    if obsidian:
        text = hide_comments(text, Place(path, skipped + 1), problems)
    elif (hidden := comments(text)) and text.endswith("%%", hidden[0][0] + 2, hidden[0][1]):
        problems.warn(
            Place(path, skipped + 1 + text.count("\n", 0, hidden[0][0])),
            "Obsidian hides this %%comment%%, but your readers would see it. "
            'In mkdocs.yml, set "obsidian: true" under "rulebinder".',
            "shown-comment",
        )
    outline, lines = headings(text), text.split("\n")
    outline = tuple(map(_without_block_id, outline)) if obsidian else outline
    typed_title = (front / "title").value
    top = next((each for each in outline if not (obsidian and TAG_LINE.fullmatch(lines[each.line]))), None)
    first = top.title if top and top.level == 1 else ""
    page = Page(
        path=file,
        file=file,
        title=(typed_title if isinstance(typed_title, str) else "") or first or title_of(stem(file)),
        body=Text(text, Place(path, skipped + 1), posixpath.dirname(file)),
        headings=outline,
        is_searched=str((front / "search" / "exclude").value).lower() not in ("true", "yes", "on"),
        aliases=names_at(front / "aliases") + names_at(front / "alias"),
    )
    return page, front


def without_front_comments(text: str, *, obsidian: bool) -> str:
    """A page without the comments in its front matter, whose values are shown as plain text."""
    if not (block := _FRONT_MATTER.match(text)):
        return text
    front = without_comments(block[1], "html")
    if obsidian and all(front.endswith("%%", start + 2, end) for start, end in comments(front)):
        front = without_comments(front)
    return text[: block.start(1)] + front + text[block.end(1) :]


def _without_block_id(heading: Heading) -> Heading:
    title = BLOCK_ID.sub("", heading.title)
    if title in ("", heading.title):
        return heading
    return heading._replace(title=title, id_words=heading.id_words or heading.title)


def padded_numbers(files: Iterable[str]) -> set[tuple[str, int]]:
    """The folders whose files are numbered up to "09" or "099", with that width. There, "10" only sorts too."""
    parts = map(posixpath.split, files)
    return {(folder, len(last[0])) for folder, name in parts if (last := re.match(r"09+(?!\d)", name))}


def titled_as_adopted(page: Page, front: Node, padded: Container[tuple[str, int]]) -> Page:
    typed = (front / "title").value
    title, former = (
        typed if isinstance(typed, str) and typed else _adopted_title(page, padded),
        _former_title(page),
    )
    return replace(page, title=title, former_title=former if former != title else "")


def _former_title(page: Page) -> str:
    first, *rest = page.headings or [Heading(0, "", 0)]
    is_top = first.title and all(first.level < other.level for other in rest)
    return first.title if is_top and page.title == title_of(stem(page.file)) else page.title


def _adopted_title(page: Page, padded: Container[tuple[str, int]]) -> str:
    """A heading that opens the page, and is above all its others. After opening text, the file's name."""
    lines = page.body.source.split("\n")
    outline = [each for each in page.headings if not TAG_LINE.fullmatch(lines[each.line])]
    first, *rest = outline or [Heading(0, "", 0)]
    opens = not _has_words(lines[: first.line])
    is_top = all(first.level < other.level for other in rest)
    if first.title and ((opens or is_top) if first.level == 1 else (opens and is_top)):
        return first.title
    name = stem(page.file)
    is_padded = (posixpath.dirname(page.file), len(name) - len(name.lstrip(digits))) in padded
    number = _SORTING_NUMBER.match("0" * is_padded + name)
    return title_of(number.string[number.end() :] if number else name)


def _has_words(lines: list[str]) -> bool:
    source = "\n".join(line for line in lines if not TAG_LINE.fullmatch(line))
    return any(map(str.isalnum, _NO_WORDS.sub("", without_comments(source, "html"))))


def is_blank(page: Page, front: Node | None) -> bool:
    return not (page.is_chapter or page.body.source.strip() or (front and front.value))


def is_named_in(folded: str, page: Page) -> bool:
    """Whether a text seems to link to the page, in any way. Its name as a mere word doesn't count."""
    name = stem(page.file)
    folder = posixpath.basename(posixpath.dirname(page.file)) if name in INDEX_NAMES else ""
    names = "|".join(re.escape(fold(each)) for each in (name, folder, page.title, page.former_title) if each)
    return bool(
        re.search(rf"(?<!\w)(?:{names})(?:\.md| ?\\?[]|#)/])", folded)
        or re.search(rf"""(?:/|\]\(<?|\]: <?|href=["']?|page: ["']?)(?:{names})(?![\w-])""", folded)
    )


def stem(file: str) -> str:
    return posixpath.splitext(posixpath.basename(file))[0]


def names_at(node: Node) -> tuple[str, ...]:
    typed = node.value.split(",") if isinstance(node.value, str) else [item.value for item in node.items()]
    return tuple(name.strip() for name in typed if isinstance(name, str) and name.strip())
