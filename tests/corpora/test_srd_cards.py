"""The SRD, unedited, in a browser: its cards are whole, and the first one is cheap."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.corpora.test_srd_links import CORPORA, GLOSSARY, srd

RULES = re.findall(
    r"^#+ (\w+) \[Condition\]\n(.*?)(?=^#|\Z)",
    (CORPORA / "srd-en" / GLOSSARY).read_text("utf-8"),
    re.M | re.S,
)
FIRST_CARD_BUDGET = 50_000


def words(text):
    return re.findall(r"[^\W_]+", text)


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    return srd(tmp_path_factory.mktemp("cards"), "en", "in place").build().output


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 360, "height": 520}) as context:
        yield context.new_page()


def test_the_fifteen_conditions_pinned_show_every_word_of_their_rules(output, page):
    assert len(RULES) == 15
    keys = [f"main/{name.lower()}" for name, _ in RULES]
    page.goto(f"{(output / 'screen/index.html').as_uri()}?rb-screen=1,{','.join(keys)}")
    page.get_by_role("button", name="Add these to mine").click()
    expect(page.locator("[data-card]")).to_have_count(15)
    for key, (_, rule) in zip(keys, RULES, strict=True):
        body = page.locator(f'[data-card="{key}"] .rb-card-body')
        assert words(body.inner_text()) == words(rule)
        assert body.evaluate("body => body.scrollHeight <= body.clientHeight + 1")


def test_the_first_card_costs_at_most_its_budget_whichever_it_is(output, page):
    asked = []
    page.goto((output / "01_PlayingTheGame/index.html").as_uri())
    term = page.locator("p a.term").first
    page.on("request", lambda request: asked.append(request.url))
    term.focus()
    expect(page.locator("[data-card]")).to_be_visible()
    assert [url for url in asked if "/rulebinder/" in url and "/cards/" not in url] == []
    sizes = [
        len(gzip.compress(file.read_bytes(), 6)) for file in output.glob("assets/rulebinder/cards/*/*.js")
    ]
    assert 0 < max(sizes) <= FIRST_CARD_BUDGET
