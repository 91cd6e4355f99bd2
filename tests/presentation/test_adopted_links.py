"""The links of a folder that was written for GitHub, or for the top of a domain."""

import pytest

from tests.sites import Folder

LINKS = {
    "/rules/rest": "../../rules/rest/",
    "/rules/rest/": "../../rules/rest/",
    "/rules/rest.md": "../../rules/rest/",
    "/rules/rest.md/#sleep": "../../rules/rest/#sleep",
    "/rules/rest.html?a=1": "../../rules/rest/?a=1",
    "/rules/long%20rest": "../../rules/long%20rest/",
    "/rules": "../../rules/",
    "/": "../../",
    "/map.png": "../../map.png",
    "/rules/rest#food--drink": "../../rules/rest/#food-drink",
    "../rules/rest.md#food--drink": "../../rules/rest/#food-drink",
    "../rules/rest.md#sleep-1": "../../rules/rest/#sleep_1",
    "../rules/rest.md#café": "../../rules/rest/#cafe",
    "#ebb--flow": "#ebb-flow",
    "/elsewhere": "/elsewhere",
    "//example.org/rules#food--drink": "//example.org/rules#food--drink",
}
FILES = {
    "book.yml": "glossary: [{page: terms.md, level: 2}]",
    "content/index.md": "# Home",
    "content/map.png": b"",
    "content/rules/README.md": "# Rules",
    "content/rules/long rest.md": "# Long",
    "content/rules/rest.md": "# Rest\n\n## Sleep\n\n## Food & Drink\n\n## Sleep\n\n## Café",
    "content/terms.md": "# Terms\n\n## Camp\n\nSee [this](/rules/rest#food--drink).",
    "content/sea/tides.md": "# Tides\n\n## Ebb & Flow\n\n![](/map.png) <a href='/rules'>raw</a>\n\n"
    + " ".join(f"[{at}]({typed})" for at, typed in enumerate(LINKS)),
}


@pytest.fixture(scope="module")
def adopted(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("adopted"))
    return folder.configure(plugins=[{"rulebinder": {"book_file": "book.yml"}}]).write(FILES).build()


def test_they_lead_to_their_pages_under_any_address(adopted):
    page = adopted.page("sea/tides/")
    found = {link.text: link["href"] for link in page.select("p a")}
    assert {typed: found[str(at)] for at, typed in enumerate(LINKS)} == LINKS
    assert (page.img["src"], found["raw"]) == ("../../map.png", "../../rules/")


def test_they_do_in_a_card_too(adopted):
    cards = "".join(file.read_text("utf-8") for file in adopted.output.glob("**/cards/*/*.js"))
    assert "rules/rest/#food-drink" in cards
    assert '"/rules' not in cards


def test_check_reports_only_the_one_that_leads_nowhere(adopted):
    findings = adopted.run("check", "--json").json["findings"]
    (broken,) = (each["message"] for each in findings if each["code"].startswith("broken"))
    assert '"/elsewhere"' in broken


def test_on_any_other_site_a_link_from_the_top_may_lead_to_a_neighbor(site):
    game = site({"content/index.md": "[A](/rules)", "content/rules.md": "# Rules"}).build()
    assert game.page().select_one("p a")["href"] == "/rules"
