"""A GM on a phone, who leaves pages and comes back to them."""

import pytest
from playwright.sync_api import expect

from tests.browser.profiles import settle
from tests.searching import BOX, BUTTON

# A desktop browser has no Back gesture, so the test makes the request that Android would.
NOTE_WATCHERS = """self.watchers = [];
CloseWatcher = class extends CloseWatcher { constructor() { super(); watchers.push(this) } }"""


@pytest.fixture
def phone(sample_site, visit):
    def phone(path):
        page = visit(
            sample_site.url + path, phone=True, before=lambda page: page.add_init_script(NOTE_WATCHERS)
        )
        settle(page)
        return page

    return phone


def search(page, text):
    page.tap(BUTTON)
    page.fill(BOX, text)


def test_the_last_situation_is_one_tap_away_but_a_bare_address_has_the_defaults(phone, sample_site):
    page = phone("delving/activities/")
    page.get_by_label("Hunter’s Kit").check()
    page.goto(sample_site.url + "delving/activities/")
    expect(page.get_by_label("Hunter’s Kit")).not_to_be_checked()
    page.get_by_role("button", name="Last used").tap()
    expect(page.get_by_label("Hunter’s Kit")).to_be_checked()
    assert page.url.endswith("?hunters_kit=yes")
    page.get_by_role("button", name="Reset").tap()
    expect(page.get_by_label("Hunter’s Kit")).not_to_be_checked()


def test_a_pinned_calculator_follows_its_page_back_to_a_default(phone, sample_site):
    page = phone("delving/activities/?pace=steady")
    page.tap("[data-calculator] [data-pin]")
    page.check("[data-calculator] [name=pace][value=careful]")
    page.get_by_label("Hunter’s Kit").check()
    page.goto(sample_site.url + "screen/")
    expect(page.get_by_label("Hunter’s Kit")).to_be_checked()
    expect(page.locator("[name=pace][value=careful]")).to_be_checked()


def test_a_name_in_the_summary_leads_to_its_row(phone):
    page = phone("delving/activities/#calculator-activities")
    expect(page.locator("[data-option=track]")).not_to_be_in_viewport()
    page.locator("[data-glance]", has_text="Track").tap()
    expect(page.locator("[data-option=track]")).to_be_in_viewport()


def test_back_returns_to_the_open_planner(phone):
    page = phone("delving/activities/")
    page.tap(".rb-planner > summary")
    end = page.locator(".rb-planner").get_by_role("button", name="Copy link")
    end.scroll_into_view_if_needed()
    page.wait_for_function("history.state?.y === scrollY")
    search(page, "closed shelter")
    page.tap("[data-result='delving/closed-shelter'] .rb-name")
    page.wait_for_selector("[data-entry='delving/closed-shelter']")
    page.go_back()
    expect(end).to_be_in_viewport()


@pytest.mark.parametrize("start", ["delving/", "delving/activities/"])
def test_search_leads_to_the_planner_and_opens_it(phone, start):
    page = phone(start)
    search(page, "party planner")
    page.tap(".rb-result a[href$='#planner-activities']")
    expect(page.locator(".rb-planner-body")).to_be_in_viewport()


def test_a_phrase_finds_the_names_in_it(phone):
    page = phone("delving/")
    search(page, "is a closed shelter enough")
    expect(page.locator("[data-result]").first).to_have_attribute("data-result", "delving/closed-shelter")


def test_a_phones_back_closes_a_card(phone):
    page = phone("delving/senses/")
    page.locator("article a.term").first.tap()
    page.wait_for_selector("[data-card]")
    page.evaluate("watchers.at(-1).requestClose()")
    expect(page.locator("[data-card]")).to_have_count(0)


def test_a_card_that_fits_the_screen_is_shown_whole(phone):
    page = phone("delving/activities/")
    term = page.locator("[data-option=track] a.term").first
    term.evaluate("term => term.scrollIntoView({block: 'center'})")
    term.tap()
    assert page.locator(".rb-card-body").evaluate("body => body.scrollHeight <= body.clientHeight + 1")


def test_undo_is_in_reach_far_down_the_screen(phone):
    page = phone("screen/?rb-screen=1,delving/calculator/activities,delving/track")
    page.get_by_role("button", name="Add these to mine").tap()
    page.get_by_role("button", name="Unpin Track").tap()
    expect(page.get_by_role("button", name="Undo")).to_be_in_viewport()
