"""A long page lays out only what is near the screen, and the reader can't tell."""

import pytest

from tests.browser.test_finding_the_way import RESTED, assert_landed
from tests.servers import Server
from tests.sites import Folder

BEASTS = "".join(
    f"## Beast {n}\n\n| Bite | Claw |\n|---|---|\n| 1 | 2 |\n\n"
    + "It is long in the telling.\n\n" * (n % 4 * 30)
    + f"### Lair {n}\n\n[Home](index.md)\n\n"
    for n in range(40)
)
FILES = {
    "content/index.md": "# Home\n\n[A beast](beasts.md#beast-30), [a lair](beasts.md#lair-27).",
    "content/beasts.md": f"# Beasts\n\n{BEASTS}",
    "content/book.yml": "glossary: [{page: beasts.md, level: 2}]",
}
TOP = "(selector) => Math.round(document.querySelector(selector).getBoundingClientRect().top)"


@pytest.fixture(scope="module", params=[["navigation.instant"], []], ids=["instant", "plain"])
def url(request, tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("long"))
    server = Server(folder.output, "/rules/")
    theme = {"name": "material", "features": request.param}
    folder.configure(site_url=server.url, theme=theme).write(FILES).build()
    yield server.url
    server.stop()


def test_a_link_lands_on_its_entry_while_those_far_above_are_left_alone(url, visit):
    page = visit(url)
    page.get_by_role("link", name="A beast").click()
    assert_landed(page, "#beast-30")
    is_drawn = "(element) => element.checkVisibility({contentVisibilityAuto: true})"
    assert page.locator("#lair-30").evaluate(is_drawn)
    assert not page.locator("#lair-15").evaluate(is_drawn)


def test_back_returns_to_a_place_deep_in_an_entry(url, visit):
    page = visit(url)
    page.get_by_role("link", name="a lair").click()
    assert_landed(page, "#lair-27")
    page.mouse.wheel(0, -200)
    page.wait_for_function(f"({TOP})('#lair-27') > 240")
    page.evaluate(RESTED)
    top = page.evaluate(TOP, "#lair-27")
    page.locator("#lair-27 + p a").click()
    page.get_by_role("link", name="a lair").wait_for()
    page.go_back()
    page.wait_for_selector("#lair-27")
    page.wait_for_function(f"Math.abs(({TOP})('#lair-27') - {top}) < 3")
    page.evaluate(RESTED)
    assert abs(page.evaluate(TOP, "#lair-27") - top) < 3
