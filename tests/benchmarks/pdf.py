"""The whole `rulebinder pdf` command, on the SRD and on a sample book."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.costs import cost, in_turns
from tests.benchmarks.real_books import example_site
from tests.sites import REPOSITORY


def pdf_cost(site, book="main"):
    with TemporaryDirectory() as folder:
        return cost("-m", "rulebinder.cli", "pdf", book, "-o", Path(folder, "book.pdf"), cwd=site)


def rows():
    with TemporaryDirectory() as root:
        books = [(example_site(Path(root), "srd"), "main"), (REPOSITORY, "delving")]
        srd, delving = in_turns(lambda book: pdf_cost(*book), books)
    yield "PDF of the SRD", f"{srd}, {srd.megabytes:,.0f} MB", ""
    yield "PDF of Delving", f"{delving}, {delving.megabytes:,.0f} MB", "2 s"
