import re

from pypdf import PdfReader

from tests.docs import manual
from tests.sites import Folder


def test_following_the_page_from_an_empty_folder_gives_a_site_with_cards_and_a_pdf(tmp_path):
    folder = Folder(tmp_path)
    start, deleted, rest = re.split(r"(delete `.*)", manual.read("publish.md"))
    assert manual.follow(start, folder) == 2
    for path in re.findall(r"`(\w+/[\w.]+)`", deleted):
        (tmp_path / path).unlink()
    assert manual.follow(rest, folder) == 3
    assert [link["data-term"] for link in folder.page().select("a.term")] == ["main/nerve", "main/soaked"]
    assert folder.page("Charms/Sea Fog/").find("a", string="Salt and Sail")["href"] == "../../"
    assert folder.load()["main"].lookup("Fog").name == "Sea Fog"
    assert "Seasick" in "".join(page.extract_text() for page in PdfReader(tmp_path / "game.pdf").pages)
