"""The whole `rulebinder pdf` command: on Delving, and on made-up books of growing size."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.books import write_book
from tests.benchmarks.costs import least
from tests.sites import REPOSITORY

SIZES = {100: 3, 500: 2, 1_000: 2}
"""For each number of terms, and of rules: how many runs the cheapest is taken from."""


def rows():
    with TemporaryDirectory() as name:
        root = Path(name)

        def printing(runs, book, site):
            return least(runs, "-m", "rulebinder.cli", "pdf", book, "-o", root / "book.pdf", cwd=site)

        delving, costs = printing(5, "delving", REPOSITORY), {}
        for size, runs in SIZES.items():
            write_book(root / str(size), size)
            costs[size] = printing(runs, "bench", root / str(size))
    return [
        ("PDF of Delving", f"{delving.seconds:.1f} s", "2 s"),
        *(
            (
                f"PDF of {size:,} terms and {size:,} rules",
                f"{costs[size].seconds:.1f} s, {costs[size].megabytes:,.0f} MB",
                "10 s, 1 GB",
            )
            for size in (500, 1_000)
        ),
        (
            "PDF of ten times the book, 100 to 1,000",
            f"{costs[1_000].seconds / costs[100].seconds:.1f}x",
            "12x",
        ),
    ]
