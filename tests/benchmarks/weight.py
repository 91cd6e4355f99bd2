"""What a rule page of the sample site fetches of our scripts and styles."""

import gzip
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.costs import cost
from tests.sites import REPOSITORY

PAGES = {
    "a rule page": ["core.js", "rulebinder.css"],
    "a page with a calculator": ["core.js", "rulebinder.css", "calculator.js"],
}


def rows():
    with TemporaryDirectory() as site:
        cost("-m", "mkdocs", "build", "-q", "-d", site, cwd=REPOSITORY)
        for page, names in PAGES.items():
            size = sum(
                len(gzip.compress(Path(site, "assets/rulebinder", name).read_bytes())) for name in names
            )
            yield f"scripts and styles on {page}, gzipped", f"{size / 1000:.1f} kB", "30 kB"
