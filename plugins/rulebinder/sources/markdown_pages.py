"""Reads a Markdown file's front matter, title and headings."""

import posixpath
import re

from rulebinder.model.books import Page
from rulebinder.model.entries import Text
from rulebinder.model.markdown import headings
from rulebinder.model.problems import Place, Problems
from rulebinder.sources.facts import title_of
from rulebinder.sources.yaml_tree import GIVEN_TWICE, Mapping, Node, read_yaml

_FRONT_MATTER = re.compile(r"-{3}[ \t]*\n(.*?\n)(?:\.{3}|-{3})[ \t]*\n", re.S)


def read_page(text: str, file: str, path: str, *, forgiving: bool = False) -> tuple[Page, Node]:
    """The page, and its front matter. `forgiving` is for a file that MkDocs never reads."""
    front, skipped = Node(None, Place(path)), 0
    # As in MkDocs, front matter that isn't a valid mapping is part of the text.
    if block := _FRONT_MATTER.match(text):
        found = Problems()
        tree = read_yaml("\n" + block[1], path, found)
        is_valid = all(problem.severity == "warning" or GIVEN_TWICE in problem.message for problem in found)
        if tree and isinstance(tree.value, Mapping) and (is_valid or forgiving):
            front, skipped, text = tree, block[0].count("\n"), text[block.end() :]
    outline = headings(text)
    typed_title = (front / "title").value
    first = outline[0].title if outline and outline[0].level == 1 else ""
    page = Page(
        path=file,
        file=file,
        title=(typed_title if isinstance(typed_title, str) else "") or first or title_of(stem(file)),
        body=Text(text, Place(path, skipped + 1), posixpath.dirname(file)),
        headings=outline,
        aliases=names_at(front / "aliases") + names_at(front / "alias"),
    )
    return page, front


def stem(file: str) -> str:
    return posixpath.splitext(posixpath.basename(file))[0]


def names_at(node: Node) -> tuple[str, ...]:
    typed = node.value.split(",") if isinstance(node.value, str) else [item.value for item in node.items()]
    return tuple(name.strip() for name in typed if isinstance(name, str) and name.strip())
