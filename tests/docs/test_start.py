"""Follows each of an author's ways through docs/start.md, and on to docs/publish.md."""

import re
import shutil

from pypdf import PdfReader

from tests.docs import manual
from tests.sites import Folder

ADOPT, NEW, CLEAR, FINISH, EXISTING = re.split(
    r"^#+ (?:Adopt a|Start a new|Clear the|3\. Check|If you already).*", manual.read("start.md"), flags=re.M
)[1:]


def terms(page):
    return [link["data-term"] for link in page.select("a.term")]


def finish(folder):
    """Checks, prints and builds. Gives the text of the PDF."""
    assert manual.follow(FINISH + manual.read("publish.md"), folder) == 3
    return "".join(page.extract_text() for page in PdfReader(folder.root / "game.pdf").pages)


def test_a_folder_of_markdown_becomes_a_site_with_cards_and_a_pdf(tmp_path):
    assert manual.follow(ADOPT, Folder(tmp_path)) == 3
    folder = Folder(tmp_path / "my-site")
    assert "fright" in finish(folder)
    assert terms(folder.page("glossary/")) == ["main/nerve"]


def test_an_empty_folder_becomes_a_site_with_cards_and_a_pdf(tmp_path):
    assert manual.follow(NEW, Folder(tmp_path)) == 3
    folder = Folder(tmp_path / "my-game")
    for name in ("content", "glossary"):
        shutil.rmtree(folder.root / name)
    manual.follow(CLEAR, folder)
    assert "fright" in finish(folder)
    assert terms(folder.page()) == ["main/nerve"]


def test_two_files_give_an_existing_site_cards(tmp_path):
    folder = Folder(tmp_path).write({"docs/index.md": "# Salt and Sail\n\nGuard your Nerve.\n"})
    assert manual.follow(EXISTING, folder) == 1
    assert terms(folder.page()) == ["main/nerve"]
