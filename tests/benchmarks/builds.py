"""The headline: cold builds of real rulebooks, beside bare Material and the abbr recipe on the same files."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.costs import build_cost, first_card, in_turns
from tests.benchmarks.real_books import BOOKS, abbr_site, bare_site, rulebinder_site


def rows():
    for book in BOOKS:
        with TemporaryDirectory() as root:
            site = rulebinder_site(Path(root, "ours"), book)
            sites = [bare_site(Path(root, "bare"), book), site, abbr_site(Path(root, "abbr"), book, site)]
            bare, ours, abbr = in_turns(build_cost, sites)
            yield f"cold build, {book}: bare Material", str(bare), ""
            yield f"cold build, {book}: Rulebinder", ours.against(bare), "1.2x"
            yield f"cold build, {book}: abbr recipe", abbr.against(bare), ""
            yield f"first card, {book}, gzipped", first_card(site), "50 kB"
