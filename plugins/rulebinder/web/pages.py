"""A finished page, as a host needs it, and how a chapter becomes one."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from html import escape, unescape
from typing import Any, NamedTuple

from rulebinder.engine.calculators import Calculator, Mechanics
from rulebinder.model.books import Page
from rulebinder.model.entries import Entry
from rulebinder.web.entries import LEVEL, EntryView

DEEPEST_HEADING = 6
_ROUTINE = 12


class Topic(NamedTuple):
    """A heading in the table of contents."""

    level: int
    id: str
    title: str


class Generated(NamedTuple):
    html: str
    topics: list[Topic]


class FinishedPage(NamedTuple):
    """`path` is under docs_dir. `title` is plain text, and the addresses in `html` start from `url`."""

    path: str
    url: str
    title: str
    html: str
    topics: list[Topic]


def topics_of(contents: list[dict[str, Any]]) -> Iterator[Topic]:
    """From the nested tokens of Markdown's `toc` extension."""
    for token in contents:
        yield Topic(token["level"], token["id"], unescape(token["name"]))
        yield from topics_of(token["children"])


def routine_titles(page: Page, titles: Iterable[str]) -> set[str]:
    """Those that entry after entry has, and the table of contents leaves out.

    They would bury the entries' names, and a theme that measures each would lay out all of a long page.
    """
    is_long = len(page.entries) >= _ROUTINE
    return {title for title, count in Counter(titles).items() if is_long and count >= _ROUTINE}


def chapter(
    page: Page,
    body: str,
    views: dict[str, EntryView],
    mechanics: Mechanics,
    backlinks: Callable[[Entry], str],
) -> Generated:
    parts = [f"<h1>{escape(page.title)}</h1>", body]
    topics = []
    calculators = {calculator.entry.id: calculator for calculator in mechanics.calculators.values()}
    for entry in page.entries:
        level = min(2 + (entry.rule.depth if entry.rule else 0), DEEPEST_HEADING)
        view, calculator = views[entry.key], calculators.get(entry.id)
        parts += [
            f'<section class="rb-rule" data-entry="{escape(entry.key)}">',
            view.heading.replace(LEVEL, str(level)),
            view.body,
            backlinks(entry),
            "</section>\n",
        ]
        topics.append(Topic(level, entry.id, entry.name))
        topics += _tools(calculator, level + 1) if calculator else []
    return Generated("".join(parts), topics)


def _tools(calculator: Calculator, level: int) -> list[Topic]:
    kinds = ["calculator", "planner"] if calculator.has_planner else ["calculator"]
    words = calculator.wording.words
    return [Topic(level, f"{kind}-{calculator.id}", words(kind)) for kind in kinds]
