"""The GM screen's page. What is on it is the reader's own, so browser/screen/main.js fills it."""

from rulebinder.binder import Binder
from rulebinder.language import Words
from rulebinder.sources.placing import free_path
from rulebinder.web.pages import Generated, Topic
from rulebinder.web.templating import macros


def screen_path(binder: Binder) -> str:
    """Empty for a site that has nothing to pin."""
    has_entries = any(book.entries for book in binder.books.values())
    return free_path("", "screen", set(binder.files)) if has_entries else ""


def screen_page(words: Words) -> Generated:
    return Generated(str(macros("screen").screen(words)), [Topic(1, "", words("screen"), "")])
