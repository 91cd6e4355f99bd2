"""What the sample books' calculators show a reader."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_calculators import option


@pytest.fixture
def read(sample_site, visit):
    return lambda path, **options: visit(sample_site.url + path, **options)


def test_leveling_up_asks_for_the_new_level_and_marks_an_excluded_pick(read):
    page = read("downtime/leveling-up/")
    level = page.get_by_role("spinbutton", name="New level")
    expect(level).to_have_value("2")
    level.fill("5")
    page.get_by_role("button", name="Pick Upgraded Subclass Card").click()
    verdict = option(page, "multiclass").locator(".rb-verdict")
    expect(verdict).to_have_text("Excluded")
    assert "✕" in verdict.evaluate("(each) => getComputedStyle(each, '::before').content")
    page.get_by_role("button", name="Put back Upgraded Subclass Card").click()
    expect(verdict).to_have_text("Allowed")


def test_after_three_short_rests_every_move_has_a_way_on(read):
    page = read("downtime/resting/?short_rests=3")
    expect(page.locator("[data-option]:has([data-fix])")).to_have_count(8)
    option(page, "clear-stress").get_by_role("button", name="Take a Long Rest, for Clear All Stress").click()
    expect(option(page, "clear-all-stress")).to_have_attribute("data-verdict", "allowed")


def test_a_failure_is_no_gain_and_goes_once_it_cant_happen(read):
    page = read("card-exploration/activities/")
    failure = option(page, "travel").get_by_role("listitem").filter(has_text="Fail:")
    assert "!" in failure.evaluate("(each) => getComputedStyle(each, '::before').content")
    page.check("[name=hand_empty]")
    expect(option(page, "travel")).not_to_contain_text("Fail:")
    expect(option(page, "travel")).to_contain_text("You pass without a roll.")


def test_a_number_typed_past_its_end_becomes_that_end(read):
    page = read("delving/activities/?rank=centerguard&shelter=public")
    page.wait_for_selector("[data-option=socialize][data-verdict=allowed]")
    soul = page.locator("[name=soul]")
    for typed, shown in [("25", "20"), ("-25", "-10"), ("-3", "-3"), ("15", "15")]:
        soul.select_text()
        page.keyboard.type(typed)
        expect(soul).to_have_value(shown)
        assert f"soul={shown}" in page.url


@pytest.mark.parametrize("media", ["screen", "print"])
def test_odds_tables_name_their_fact_once_and_fit_a_phone(read, media):
    page = read("card-exploration/activities/", phone=True)
    page.emulate_media(media=media)
    tables = page.locator(".rb-table")
    expect(tables.first.locator("thead th")).to_have_text(["Team size", "Attribute", *"012345"])
    assert set(tables.evaluate_all("(all) => all.map((each) => each.scrollWidth - each.clientWidth)")) == {0}
