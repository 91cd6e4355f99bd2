"""From opening the SRD's longest page to its first card, on a slow phone, beside a short page."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.costs import Cost, build_cost, in_turns
from tests.benchmarks.real_books import example_site
from tests.chromium import launch
from tests.servers import Server

SHORT, LONG = "05_Feats/", "12_MonstersA-Z/"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "service_workers": "block"}


def first_card_cost(browser, url):
    """Its CPU time is that of the page's main thread, which the slowing keeps busy too."""
    context = browser.new_context(**PHONE)
    page = context.new_page()
    page.set_default_timeout(120_000)
    session = context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    start = time.perf_counter()
    page.goto(url, wait_until="domcontentloaded")
    page.tap("article a.term")
    page.wait_for_selector("[data-card]")
    wall = time.perf_counter() - start
    metrics = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
    context.close()
    return Cost(wall, metrics["ThreadTime"])


def rows():
    with TemporaryDirectory() as root, sync_playwright() as playwright:
        build_cost(site := example_site(Path(root), "srd"))
        server, browser = Server(site / "site", "/", is_slow=False), launch(playwright)
        try:
            short, long = in_turns(lambda path: first_card_cost(browser, server.url + path), [SHORT, LONG])
        finally:
            server.stop()
    yield "first card at 360 px, CPU slowed 4x, SRD: a short page", str(short), ""
    yield "first card at 360 px, CPU slowed 4x, SRD: the monsters", long.against(short), "1.5x"
