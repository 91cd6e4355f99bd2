import re

import pytest
from bs4 import BeautifulSoup
from markdown import markdown
from pypdf import PdfReader

from tests.docs import manual
from tests.sites import REPOSITORY, Folder

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]


def rendered(page):
    html = markdown(page.read_text("utf-8"), extensions=["pymdownx.superfences", "tables", "toc"])
    return BeautifulSoup(html, "html.parser")


def test_the_readmes_two_files_give_an_existing_site_cards_and_a_pdf(tmp_path):
    folder = Folder(tmp_path).write({"docs/index.md": "# Salt and Sail\n\nGuard your Nerve.\n"})
    assert manual.follow(manual.read("../README.md"), folder) == 3
    assert [link["data-term"] for link in folder.page().select("a.term")] == ["main/nerve"]
    assert "fright" in "".join(page.extract_text() for page in PdfReader(tmp_path / "game.pdf").pages)


def test_the_readme_leads_to_every_page_of_the_manual():
    linked = {REPOSITORY / link["href"] for link in rendered(PAGES[0]).select("a")}
    assert set(PAGES[1:]) - linked == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    addresses = [tag.get("href") or tag["src"] for tag in rendered(page).select("a[href], img")]
    for address in (each for each in addresses if not re.match("https?:", each)):
        path, _, anchor = address.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), address
        assert not anchor or rendered(target).find(id=anchor), address
