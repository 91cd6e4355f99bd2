"""Changes to the pages that Material has laid out, where it offers no setting.

Each replaces a string, which costs far less than parsing every page. A test checks that each still applies.
"""

import re
from collections.abc import Collection, Iterable
from html import escape

from rulebinder.model.books import Book
from rulebinder.model.problems import Problem
from rulebinder.web import bundles
from rulebinder.web.site_assets import SCRIPT

_MOST_WARNINGS = 30
_ENTRIES_OF_A_LONG_PAGE = 12
_ARTICLE = '<article class="md-content__inner md-typeset"'
_BELOW_HEADER = '<div class="md-container"'
_HEADER = '<nav class="md-header__inner'
_REPOSITORY = '<div class="md-header__source">'
_PROGRESS = 'data-md-component="progress" role="progressbar"'
_SEARCH_DIALOG = 'data-md-component="search" role="dialog"'
_OUR_SCRIPT = re.compile(rf'<script src="[^"]*{re.escape(SCRIPT)}\?v=\w+"></script>')
_CONTENTS_LINK = re.compile(
    r'(<a href="#[^"]*" class="md-nav__link">)\s*<span class="md-ellipsis">([^<]*)</span>'
)
# Where the browser blocks storage, these two functions throw, which ends all of Material's scripts.
_STORAGE_GUARD = (
    '<script>for(const n of["__md_get","__md_set"]){const f=self[n];'
    "self[n]=(...a)=>{try{return f(...a)}catch{return null}}}</script>"
)


def patch_page(output: str, book: Book, search_label: str, *, has_search: bool) -> str:
    """Adds the page's book for our scripts, our search's button, labels, and the guard around storage."""
    if has_search:
        output = _with_search_button(output, search_label)
    else:
        output = output.replace(_SEARCH_DIALOG, f'{_SEARCH_DIALOG} aria-label="{escape(search_label)}"', 1)
    output = output.replace(_PROGRESS, f'{_PROGRESS} aria-hidden="true"', 1)
    output = output.replace("</head>", f"{_STORAGE_GUARD}</head>", 1)
    attributes = f'data-book="{escape(book.id)}" lang="{escape(book.language)}"'
    if output.count("<section data-entry=") >= _ENTRIES_OF_A_LONG_PAGE:
        attributes += " data-long"
        # Material watches each such span for a cut title, at a cost that grows with the square of their number.
        output = _CONTENTS_LINK.sub(lambda link: link[1] + link[2].strip(), output)
    return _with_early_script(output.replace(_ARTICLE, f"{_ARTICLE} {attributes}", 1))


def _with_early_script(output: str) -> str:
    """At the page's end, where Material puts it, no card would open until all before it had come and run."""
    before, start, rest = output.partition(_BELOW_HEADER)
    if not (script := _OUR_SCRIPT.search(rest, rest.rfind("</article>"))):
        return output
    early = script[0].replace("<script", '<script async fetchpriority="high"')
    return f"{before}{early}{start}{rest[: script.start()]}{rest[script.end() :]}"


def _with_search_button(output: str, label: str) -> str:
    """Where Material has its own box. In a header that the author has laid out, the script adds it."""
    before, start, rest = output.partition(_HEADER)
    header, end, after = rest.partition("</nav>")
    first, source, last = header.partition(_REPOSITORY)
    button = (
        f'<button class="rb-search-button" aria-label="{escape(label)}"><span>{escape(label)}</span></button>'
    )
    return f"{before}{start}{first}{button}{source}{last}{end}{after}" if end else output


def show_mistakes(output: str, mistakes: Iterable[Problem]) -> str:
    """The box is in English, like the messages, and in the article, which instant navigation replaces."""
    items = "".join(f"<li>{escape(str(mistake))}</li>" for mistake in mistakes)
    box = f'<div class="rb-mistakes" role="alert"><b>This is the last good site. To go on, mend:</b><ul>{items}</ul></div>'
    return _with_box(output, box)


def show_warnings(output: str, warnings: list[Problem], own_files: Collection[str]) -> str:
    """Those of the page's own files come first, and open the box."""
    ordered = sorted(warnings, key=lambda warning: warning.place.path not in own_files)
    items = "".join(
        f"<li>{escape(f'{each.place}: {each.message}')}</li>" for each in ordered[:_MOST_WARNINGS]
    )
    title = f"{len(warnings):,} warning{'s' * (len(warnings) > 1)}. Readers won't see this box."
    state = " open" if ordered[0].place.path in own_files else ""
    details = f'<details class="warning"{state}><summary>{title}</summary><ul>{items}</ul></details>'
    return _with_box(output, f'<div class="rb-mistakes rb-warnings">{details}</div>')


def _with_box(output: str, box: str) -> str:
    return output.replace("</article>", f"<style>{bundles.stylesheet('mistakes')}</style>{box}</article>", 1)


def without_star_count(output: str) -> str:
    """Keeps the link to the repository, but stops Material from asking its host for the count of stars."""
    return output.replace(' data-md-component="source"', "")
