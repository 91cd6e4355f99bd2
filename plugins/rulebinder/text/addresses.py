"""Links within the site. Each starts with `ROOT`, so that one rendering serves every page, a card and the PDF."""

import posixpath
from collections.abc import Collection
from urllib.parse import unquote, urlsplit, urlunsplit

from rulebinder.model.books import Settings
from rulebinder.model.entries import Text
from rulebinder.model.names import nearest
from rulebinder.model.problems import Problems
from rulebinder.text.lines import SourceFiles, place_in

# Two control characters that no text holds together. They keep a string at one byte to a letter.
ROOT = "\x9f\x9e"


def relocate(markup: str, page_url: str) -> str:
    """The markup as it must be on the page at an address."""
    if ROOT not in markup:
        return markup
    return markup.replace(f"{ROOT}{page_url}#", "#").replace(ROOT, "../" * page_url.count("/") or "./")


def from_page(address: str, page_url: str) -> str:
    """The shortest way from a page to an address that `site_address` gave."""
    if not address.startswith(ROOT):
        return address
    parts = urlsplit(f"/{address.removeprefix(ROOT)}")
    path = posixpath.relpath(parts.path, posixpath.dirname(f"/{page_url}"))
    return parts._replace(path=path + "/" * parts.path.endswith("/")).geturl()


def site_address(
    typed: str,
    text: Text,
    files: Collection[str],
    settings: Settings,
    sources: SourceFiles,
    problems: Problems,
) -> str:
    """A link in a text, from the site's root. `files` are the paths under docs_dir that it may lead to."""
    try:
        parts = urlsplit(typed)
    except ValueError:
        return typed
    if parts.scheme or parts.netloc or not parts.path or typed.startswith(("/", "\\")):
        return typed
    path = posixpath.normpath(posixpath.join(text.folder, unquote(parts.path)))
    stem, suffix = posixpath.splitext(path)
    spellings = [f"{stem}.md", path] if suffix in (".yml", ".yaml") else [path]
    spellings += [] if suffix else [f"{path}.md", posixpath.normpath(f"{path}/index.md")]
    if found := next((spelling for spelling in spellings if spelling in files), None):
        return ROOT + urlunsplit(("", "", settings.url(found), parts.query, parts.fragment))
    if suffix:
        mend = "Add it, or change the link."
        if guess := nearest(path, sorted(files)):
            mend = f'Did you mean "{posixpath.relpath(guess, text.folder or ".")}"?'
        place = place_in(text, max(text.source.find(typed), 0), sources)
        problems.warn(place, f'The link "{typed}" leads to no file. {mend}', "broken-link", typed)
    return typed
