"""The rebuild after one edited paragraph under `mkdocs serve`, beside a cold build."""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.costs import Cost, build_cost, in_turns
from tests.benchmarks.real_books import EXAMPLES, example_site
from tests.serving import Session


def rebuild_costs(root, name):
    """Of an edit in the middle of a page of middling length, and of the longest."""
    os.environ["RULEBINDER_CACHE"] = "off"
    site = example_site(root, name)
    session = Session(site, site / "site")
    pages = sorted(site.glob("content/**/*.md"), key=lambda page: (page.stat().st_size, page))

    def rebuild(page):
        if not page:
            return build_cost(site)
        text = page.read_text("utf-8")
        stop = text.find(".\n", len(text) // 2) + 1 or len(text)
        page.write_text(f"{text[:stop]} One more sentence.{text[stop:]}", "utf-8")
        wall, cpu = time.perf_counter(), time.process_time()
        session.rebuild()
        return Cost(time.perf_counter() - wall, time.process_time() - cpu)

    return in_turns(rebuild, [None, pages[len(pages) // 2], pages[-1]])


def rows():
    for book, name in EXAMPLES.items():
        # In a process of its own, since this one's peak memory would count toward the commands that it starts later.
        with TemporaryDirectory() as root, ProcessPoolExecutor(1) as pool:
            cold, *edits = pool.submit(rebuild_costs, Path(root), name).result()
        for page, edit in zip(("a middling page", "the longest page"), edits, strict=True):
            yield f"an edit under serve, {book}: {page}", edit.against(cold), "0.1x the cold build"
