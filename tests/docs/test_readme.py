import re

import pytest
from bs4 import BeautifulSoup
from markdown import markdown

from tests.docs import manual
from tests.sites import REPOSITORY, Folder

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]


def rendered(page):
    html = markdown(page.read_text("utf-8"), extensions=["pymdownx.superfences", "tables", "toc"])
    return BeautifulSoup(html, "html.parser")


def test_each_of_the_readmes_commands_starts_a_site(tmp_path):
    folder = Folder(tmp_path).write({"my-book/index.md": "# Salt and Sail\n"})
    assert manual.follow(manual.read("../README.md"), folder) == 2
    assert {path.parent.name for path in tmp_path.glob("*/mkdocs.yml")} == {"my-site", "my-game"}


def test_the_manuals_front_page_leads_to_every_other():
    front = REPOSITORY / "docs/index.md"
    linked = {front.parent / link["href"] for link in rendered(front).select("a")}
    assert set(PAGES[1:]) - linked == {front}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    addresses = [tag.get("href") or tag["src"] for tag in rendered(page).select("a[href], img")]
    for address in (each for each in addresses if not re.match("https?:", each)):
        path, _, anchor = address.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), address
        assert not anchor or rendered(target).find(id=anchor), address
