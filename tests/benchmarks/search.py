"""Entry search beside Material's full-text search, in one browser, on the seeded book.

Half the entries are terms, and half are rules.
"""

import random
import statistics
import string
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from rulebinder.model.names import make_id
from tests.benchmarks.books import write_book
from tests.chromium import launch
from tests.servers import Server
from tests.sites import Folder

ENTRIES = 3000
MOST_NAMES, TYPOS, ASKED_OF_MATERIAL, TYPED_OUT = 4000, 1000, 200, 12

TYPE = """text => {
  const box = document.querySelector(".md-search__input");
  box.value = text;
  box.dispatchEvent(new Event("input"));
  return document.querySelector("[data-result]")?.dataset.result.split("/")[1];
}"""
START_MATERIAL = """async () => {
  const { config, docs } = await (await fetch("/search/search_index.json")).json();
  const worker = new Worker(JSON.parse(document.getElementById("__config").textContent).search);
  self.tell = (type, data) => new Promise((done) => {
    worker.onmessage = (answer) => done(answer.data.data);
    worker.postMessage({ type, data });
  });
  await tell(0, { config, docs, options: { suggest: false } });
}"""
ASK_MATERIAL = """async (texts) => {
  const found = [];
  for (const text of texts) found.push((await tell(2, text)).items[0]?.[0].location.split("#")[1]);
  return found;
}"""


def with_typo(name, rng):
    """One letter wrong, missing, extra, or swapped with the next."""
    at, letter = rng.randrange(len(name) - 1), rng.choice(string.ascii_lowercase)
    start, one, two, end = name[:at], name[at], name[at + 1], name[at + 2 :]
    typed = start + rng.choice([letter + two, two, letter + one + two, two + one]) + end
    return (
        typed if make_id(typed).replace("-", "") != make_id(name).replace("-", "") else with_typo(name, rng)
    )


def questions(made, rng):
    """What is typed, with the id that should come first: for exact names and aliases, and with a typo."""
    exact = [(name, make_id(term.name)) for term in made.terms for name in (term.name, *term.aliases)]
    exact += [(rule.name, make_id(rule.name)) for rules in made.chapters for rule in rules]
    rng.shuffle(exact)
    return exact[:MOST_NAMES], [(with_typo(name, rng), id_) for name, id_ in exact[:TYPOS]]


def right(page, script, asked):
    found = page.evaluate(script, [text for text, _ in asked])
    count = sum(answer == id_ for answer, (_, id_) in zip(found, asked, strict=True))
    return f"{count / len(asked):.1%} of {len(asked):,}"


def spent(session, clock, work):
    """CPU time in milliseconds, of the page's thread or of its whole process."""

    def now():
        return next(
            m["value"] for m in session.send("Performance.getMetrics")["metrics"] if m["name"] == clock
        )

    before = now()
    work()
    return (now() - before) * 1000


def open_page(browser, url):
    """The full-text index never comes to Material's box, so no entry result can have waited for it."""
    page = browser.new_context(service_workers="block").new_page()
    page.set_default_timeout(120_000)
    page.route(
        "**/search_index.json", lambda route: route.request.resource_type == "xhr" or route.continue_()
    )
    page.goto(url)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    return page, session


def measure(page, session, exact, typos):
    def first_answer():
        page.keyboard.press("/")
        page.fill(".md-search__input", exact[0][0])
        page.wait_for_selector("[data-result]")

    def keystroke(text):
        return spent(
            session,
            "ThreadTime",
            lambda: page.evaluate(f"text => ({TYPE})(text) + document.body.offsetTop", text),
        )

    ready = spent(session, "ThreadTime", first_answer)
    page.wait_for_timeout(3000)
    typed = [text[:end] for text, _ in typos[:TYPED_OUT] for end in range(1, len(text) + 1)]
    times = sorted(map(keystroke, typed))
    ours = [right(page, f"texts => texts.map({TYPE})", asked) for asked in (exact, typos)]
    its_ready = spent(session, "ProcessTime", lambda: page.evaluate(START_MATERIAL))
    its_time = spent(session, "ProcessTime", lambda: page.evaluate(ASK_MATERIAL, typed)) / len(typed)
    its = [right(page, ASK_MATERIAL, asked[:ASKED_OF_MATERIAL]) for asked in (exact, typos)]
    yield "first result right, exact name or alias", f"{ours[0]}; Material {its[0]}", "100%"
    yield "first result right, one typo", f"{ours[1]}; Material {its[1]}", "97%"
    yield (
        f"CPU for each of {len(times)} keystrokes, with layout",
        f"mean {statistics.mean(times):.1f} ms, 95% within {times[len(times) * 95 // 100]:.1f} ms, "
        f"worst {times[-1]:.1f} ms; Material mean {its_time:.1f} ms, without layout",
        "16 ms",
    )
    yield (
        "CPU until the first answer",
        f"{ready:.0f} ms with the full-text index withheld; Material {its_ready:.0f} ms",
        "no wait for the index",
    )


def rows():
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        exact, typos = questions(write_book(Path(root), ENTRIES // 2), random.Random(1))
        server = Server(Folder(root).build().output, is_slow=False)
        try:
            measured = measure(*open_page(launch(playwright), server.url), exact, typos)
            return [(f"search: {what}", *rest) for what, *rest in measured]
        finally:
            server.stop()
