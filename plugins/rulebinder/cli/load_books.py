"""Opens the books that a command works on."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from rulebinder.binder import Binder
from rulebinder.hosts.mkdocs.markdown import bind_site
from rulebinder.sources.settings import find_config

if TYPE_CHECKING:
    from rulebinder.web.site_cache import SiteCache


def open_binder(arguments: Namespace, cache: "SiteCache | None" = None, only: str = "") -> Binder:
    """Prints the warnings, and raises a `BookError` if there are errors."""
    binder = bind_site(find_config(arguments.config_file), cache, only=only)
    for warning in binder.warnings:
        print(warning, file=sys.stderr)
    for note in binder.notes:
        print(f"{note.place}: note: {note.message}", file=sys.stderr)
    return binder
