"""A list of 5,000 seeded entries: what it loads before it can be used, and how long a change takes to draw."""

import gzip
import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.benchmarks.search import open_page, spent
from tests.charms import many_charms
from tests.chromium import launch
from tests.servers import Server
from tests.sites import Folder

ROWS = 5000
PRESS = """(selector) => {
  document.querySelector(selector).click();
  return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""
TYPE = """(text) => {
  const box = document.querySelector(".rb-list-search input");
  box.value = text;
  box.dispatchEvent(new Event("input"));
  return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""
FILTERS = {"circle": ["1", "3"], "casters": ["witch", "bard"], "school": ["storm"], "mentions": ["soaked"]}


def timed(page, session, steps):
    """Each step is a script and its argument, and is timed until its frame is painted."""
    times = [spent(session, "ThreadTime", lambda step=step: page.evaluate(*step)) for step in steps]
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms, of {len(times)}"


def changes(page):
    """Each filter is put on and taken off again, then come sorting and typing."""
    for key, values in [*FILTERS.items(), *reversed(FILTERS.items())]:
        if page.get_attribute(f"[data-facet={key}]", "aria-expanded") == "false":
            page.click(f"[data-facet={key}]")
        page.wait_for_selector("[data-choice]")
        yield from ((PRESS, f"[data-choice='{value}']") for value in values)
    yield from ((PRESS, f"th [data-sort={key}]") for key in ("circle", "circle", "school", "name"))
    yield from ((TYPE, text) for text in ("k", "ka", "kar", "kar s", "kar", "ka", "k", ""))


def rows():
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        site = Folder(root).configure().write(many_charms(ROWS)).build().output
        server = Server(site)
        try:
            page, session = open_page(launch(playwright), f"{server.url}charm-list/")
            page.wait_for_selector(f".rb-live[data-count='{ROWS}']")
            files = [site / path.partition("?")[0].lstrip("/") for path in set(server.asked)]
            files = [file / "index.html" if file.is_dir() else file for file in files if file.exists()]
            sizes = {file: len(gzip.compress(file.read_bytes())) / 1000 for file in files}
            ours = sum(
                size for file, size in sizes.items() if "rulebinder" in file.parts or file.suffix == ".html"
            )
            weight = f"{ours:.0f} kB; with the theme's files, {sum(sizes.values()):.0f} kB"
            return [
                (f"list of {ROWS:,}: loaded before it can be used, gzipped", weight, "150 kB"),
                (
                    f"list of {ROWS:,}: CPU for a change, until painted",
                    timed(page, session, changes(page)),
                    "50 ms",
                ),
            ]
        finally:
            server.stop()
