"""The whole `rulebinder pdf` command, on the SRD and on a sample book."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.costs import cost, in_turns
from tests.benchmarks.real_books import example_site
from tests.sites import REPOSITORY


def megabytes_under(process):
    """Resident in all that a process has started. Linux tells, and counts shared memory once for each sharer."""
    total = 0
    with suppress(OSError):
        for listed in Path(f"/proc/{process}/task").glob("*/children"):
            for child in listed.read_text().split():
                pages = int(Path(f"/proc/{child}/statm").read_text().split()[1])
                total += pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + megabytes_under(child)
    return total


def pdf_cost(site, book, sums):
    """Adds to `sums` the most memory that the command's processes held at one time."""
    done = threading.Event()

    def peak():
        return max(megabytes_under(os.getpid()) for _ in iter(lambda: done.wait(0.05), True))

    with TemporaryDirectory() as folder, ThreadPoolExecutor() as threads:
        watching = threads.submit(peak)
        try:
            return cost("-m", "rulebinder.cli", "pdf", book, "-o", Path(folder, "book.pdf"), cwd=site)
        finally:
            done.set()
            sums.append(watching.result())


def rows():
    sums = []
    with TemporaryDirectory() as root:
        books = [(example_site(Path(root), "srd"), "main", sums), (REPOSITORY, "delving", [])]
        srd, delving = in_turns(lambda book: pdf_cost(*book), books)
    memory = f"{max(sums):,.0f} MB in all, {srd.megabytes:,.0f} MB in the largest process"
    yield "PDF of the SRD", f"{srd}, {memory}", "12 s, 1 GB"
    yield "PDF of Delving", f"{delving}, {delving.megabytes:,.0f} MB", "2 s"
