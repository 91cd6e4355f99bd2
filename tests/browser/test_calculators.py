import json
import re

import pytest
from playwright.sync_api import expect

from tests.games import SAIL


@pytest.fixture
def delving(sample_site, visit):
    return lambda query="", **options: visit(f"{sample_site.url}delving/activities/{query}", **options)


def option(page, id_):
    return page.locator(f'[data-option="{id_}"]')


def has_verdict(page, id_, verdict):
    expect(option(page, id_)).to_have_attribute("data-verdict", verdict)
    expect(option(page, id_)).to_contain_text(verdict.title())


def test_a_blocked_option_says_why_and_its_fix_is_a_button(delving):
    page = delving("?pace=steady", phone=True)
    has_verdict(page, "monitor", "blocked")
    expect(option(page, "monitor").get_by_role("listitem")).to_have_text(["Careful Pace"])
    option(page, "monitor").get_by_role("button", name="Slow to Careful Pace").tap()
    has_verdict(page, "monitor", "allowed")
    expect(option(page, "monitor")).to_be_in_viewport()
    expect(page.locator('[name=pace][value="careful"]')).to_be_checked()
    expect(page.locator("body > [role=status].rb-unseen")).to_contain_text("Monitor: Allowed")


def test_a_limited_option_says_what_is_withheld_and_why(delving):
    page = delving("?rank=rearguard&cover=true&shield=yes")
    has_verdict(page, "infiltrate", "limited")
    expect(option(page, "infiltrate").locator(".rb-why")).to_contain_text(
        [re.compile("Withheld.*Shield")] * 2
    )
    page.uncheck("[name=shield]")
    has_verdict(page, "infiltrate", "allowed")
    expect(option(page, "infiltrate")).not_to_contain_text("Withheld")


def test_amounts_follow_a_number_as_it_is_stepped_and_typed(delving):
    page = delving("?pace=steady&rank=centerguard&shelter=public&soul=-1")
    amount = option(page, "socialize").locator(".rb-amount")
    expect(amount).to_have_text(re.compile(r"^1\b"))
    page.fill("[name=soul]", "3")
    page.get_by_role("button", name="Raise Soul").first.click()
    expect(amount).to_have_text(re.compile(r"^4\b"))
    page.fill("[name=soul]", "99999")
    page.keyboard.press("Enter")
    expect(page.locator("[name=soul]")).to_have_value(page.get_attribute("[name=soul]", "max"))


def test_the_address_holds_the_situation(delving, visit):
    page = delving(permissions=["clipboard-read", "clipboard-write"])
    expect(option(page, "chart").locator("[data-fix]")).to_be_visible()
    page.check('[name=pace][value="steady"]')
    page.check("[name=hunters_kit]")
    page.locator(".md-sidebar--secondary").get_by_role("link", name="Track").click()
    expect(page).to_have_url(re.compile(r"/activities/\?pace=steady&hunters_kit=yes#track$"))
    page.locator("[data-calculator]").get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Link copied")).to_be_visible()
    sent = visit(page.evaluate("navigator.clipboard.readText()"))
    has_verdict(sent, "track", "allowed")
    expect(sent.locator("[data-calculator]")).to_be_in_viewport()
    sent.get_by_role("button", name="Reset").click()
    assert "?" not in sent.url


def test_a_bad_address_falls_back_with_a_notice(delving):
    page = delving("?pace=<b>fast&soul=999&colour=red&rank=rearguard&utm_source=chat")
    notice = page.locator("[data-calculator] [role=alert]")
    expect(notice).to_contain_text(re.compile("“<b>fast”.*Careful Pace.*“999”.*“colour”"))
    expect(notice).not_to_contain_text("utm")
    has_verdict(page, "monitor", "allowed")
    page.check("[name=cover]")
    expect(notice).to_be_hidden()
    assert page.url.endswith("?rank=rearguard&utm_source=chat&cover=yes")


def test_every_control_is_large_enough_for_a_thumb(delving):
    page = delving(phone=True)
    expect(page.locator("[data-fix]").first).to_be_visible()
    sizes = page.eval_on_selector_all(
        "[data-calculator] :is(button, label:has([type=radio], [type=checkbox]), [type=number])",
        "all => all.flatMap(each => [each.offsetWidth, each.offsetHeight])",
    )
    assert min(sizes) >= 44
    page.locator("[name=pace]").first.evaluate("control => control.scrollIntoView({block: 'center'})")
    page.tap('[name=pace][value="rushed"]')
    expect(page.locator('[data-glance="blocked"]', has_text="Monitor")).to_be_in_viewport()


def test_values_show_their_sum_their_fraction_and_a_chart(sample_site, visit):
    page = visit(
        sample_site.url + "roll-under/actions-and-checks/?attribute=14&challenge=2&situation=controlled"
    )
    expect(page.locator('[data-value="tn"]')).to_contain_text("14 - 2 = 12")
    chance = page.locator('[data-value="chance"]')
    expect(chance).to_have_attribute("data-exact", "21/25")
    expect(chance).to_contain_text("84% 21/25")
    expect(chance.get_by_role("img")).to_have_accessible_name(re.compile("14: 84%, 15: 87.8%"))


def test_a_budget_shows_what_still_fits(sample_site, visit):
    page = visit(sample_site.url + "downtime/leveling-up/?level=5")
    has_verdict(page, "multiclass", "allowed")
    page.get_by_role("button", name="Pick Traits").click()
    expect(option(page, "multiclass")).to_contain_text("Costs 2, with 1 left")
    expect(page.get_by_role("button", name="Pick Multiclass")).to_be_disabled()
    assert page.url.endswith("?level=5&picks=traits")
    page.goto(page.url + ",multiclass")
    expect(page.locator(".rb-budget")).to_contain_text("3 of 2 used · Over budget by 1")
    page.get_by_role("button", name="Put back Traits").click()
    expect(page.locator(".rb-budget")).to_have_attribute("data-fits", "yes")


def test_an_amount_with_dice_is_written_as_ask_writes_it(sample_site, samples, visit):
    page = visit(sample_site.url + "downtime/resting/?rest=long&party=4")
    fear = page.locator('[data-value="fear"]')
    expect(fear).to_contain_text("5 to 8")
    asked = samples["downtime"].ask("moves", rest="long", party=4).to_json()
    assert json.loads(fear.get_attribute("data-exact")) == asked["values"]["fear"]


def test_two_embedded_calculators_share_the_situation(site, serve, visit):
    built = site(
        SAIL | {"content/index.md": "[[calculator: sail/duties]]\n\n[[calculator: sail/duties]]"}
    ).build()
    page = visit(serve(built).url + "?post=rigging&rope=yes")
    expect(page.locator("[name=rope]").last).to_be_checked()
    page.locator('[name=wind][value="gale"]').last.check()
    expect(page.locator('[data-option="reef"][data-verdict="allowed"]')).to_have_count(2)


def test_facts_may_have_the_names_of_a_forms_own_parts(site, serve, visit):
    names = ["action", "class", "constructor", "hit-points", "elements", "closest", "dataset"]
    book = "facts:\n" + "".join(f"  {name}: {{range: [0, 3]}}\n" for name in names)
    chapter = f"rules:\n  - name: Sum\n    calculator:\n      values:\n        all: {' + '.join(names)}"
    page = visit(
        serve(site({"content/book.yml": book, "content/index.yml": chapter}).build()).url + "?class=2"
    )
    expect(page.locator("[data-value]")).to_have_attribute("data-exact", "2")
    page.get_by_role("button", name="Raise Constructor").click()
    expect(page.locator("[data-value]")).to_have_attribute("data-exact", "3")
