"""From opening the SRD's longest page to its first card, on a slow phone, beside a short page."""

import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.costs import Cost, build_cost, in_turns
from tests.benchmarks.real_books import example_site
from tests.chromium import launch
from tests.servers import Server

SHORT, LONG = "05_Feats/", "12_MonstersA-Z/"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "service_workers": "block"}
# When the reader taps, and what of the page's loading that waits for.
MOMENTS = {"as soon as it shows": "commit", "once the page is whole": "domcontentloaded"}
# Playwright's own selectors read every element of a page, and that would count as the page's work.
TERM_SPOT = """() => {
  const term = document.querySelector("article a.term");
  if (!term || !self.rulebinder || !performance.getEntriesByName("first-contentful-paint").length) return;
  term.scrollIntoView({ block: "nearest" });
  const [{ x, y, width, height }] = term.getClientRects();
  return [x + width / 2, y + height / 2];
}"""
CARD = "() => Boolean(document.querySelector('[data-card]'))"


def at_first_frame_with(page, answer):
    return page.evaluate(f"""() => new Promise(function look(done, fail) {{
      if (performance.now() > 120000) return fail("It did not show in two minutes.");
      requestAnimationFrame(() => {{ const found = ({answer})(); found ? done(found) : look(done, fail); }});
    }})""")


def first_card_cost(browser, url, loaded):
    """Its CPU time is that of the page's main thread, which the slowing keeps busy too."""
    context = browser.new_context(**PHONE)
    page = context.new_page()
    session = context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    start = time.perf_counter()
    page.goto(url, wait_until=loaded, timeout=120_000)
    page.touchscreen.tap(*at_first_frame_with(page, TERM_SPOT))
    at_first_frame_with(page, CARD)
    wall = time.perf_counter() - start
    metrics = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
    context.close()
    return Cost(wall, metrics["ThreadTime"])


def site_rows(folder):
    with sync_playwright() as playwright:
        server, browser = Server(folder, "/", is_slow=False), launch(playwright)
        try:
            for moment, loaded in MOMENTS.items():
                measure = partial(first_card_cost, browser, loaded=loaded)
                short, long = in_turns(measure, [server.url + SHORT, server.url + LONG])
                title = f"first card at 360 px, CPU slowed 4x, a term tapped {moment}, SRD"
                yield f"{title}: a short page", str(short), ""
                yield f"{title}: the monsters", long.against(short), "1.5x"
        finally:
            server.stop()


def rows():
    with TemporaryDirectory() as root:
        build_cost(site := example_site(Path(root), "srd"))
        yield from site_rows(site / "site")
