"""The whole `rulebinder pdf` command: on Delving, and on made-up books of growing size."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.books import write_book
from tests.benchmarks.costs import cost, in_turns
from tests.sites import REPOSITORY

SIZES = (100, 500, 1_000)
ROUNDS = 3


def rows():
    with TemporaryDirectory() as name:
        root = Path(name)

        def printing(book, site):
            return partial(cost, "-m", "rulebinder.cli", "pdf", book, "-o", root / "book.pdf", cwd=site)

        jobs = {"delving": printing("delving", REPOSITORY)}
        for size in SIZES:
            write_book(root / str(size), size)
            jobs[size] = printing("bench", root / str(size))
        costs = in_turns(ROUNDS, jobs)
    return [
        ("PDF of Delving", f"{costs['delving'].seconds:.1f} s", "2 s"),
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
