"""What the package assumes of Material stands in one folder, and is true of the installed Material."""

import re
import zipfile

from bs4 import BeautifulSoup

from tests.sites import REPOSITORY

PACKAGE = REPOSITORY / "plugins/rulebinder"
MATERIALS_OWN = re.compile(
    r"\bmd-\w|__md_|\bnavigation\.(instant|expand|prune)|assets/(javascripts|stylesheets)|search_index\.js"
    r"|\blunr\b|material/(offline|search)|\.icons\b|\btheme\[|\btheme\.get\(|(from|import) material\b"
)
TORCH = {"content/index.md": "# Home\n\nA Torch.", "glossary/terms.yml": "Torch: A light."}


def test_only_the_themes_folders_name_materials_markup_files_or_globals():
    files = [*PACKAGE.rglob("*.py"), *PACKAGE.glob("web/templates/*")]
    folders = {file.parent for file in files if MATERIALS_OWN.search(file.read_text("utf-8"))}
    assert folders == {PACKAGE / "hosts/mkdocs/material", PACKAGE / "hosts/zensical"}


def test_each_patch_still_applies(site):
    long_page = {
        "content/index.md": "# Home\n\n" + "".join(f"## Lamp {n}\n\nA light.\n\n" for n in range(12)),
        "content/book.yml": "glossary: [{page: index.md, level: 2}]",
    }
    built = site(long_page, theme={"name": "material", "features": ["navigation.instant.progress"]}).build()
    page = BeautifulSoup((built.output / "index.html").read_bytes(), "html.parser")
    assert page.select_one("article[data-book=main][lang=en][data-long]")
    assert page.select_one(".md-sidebar--secondary a").string.strip() == "Lamp 0"
    assert (
        page.select("script[src*='core.js']")
        == page.select("header ~ script[async]:has(+ .md-container)")
        != []
    )
    assert page.select_one(".md-header__inner > .rb-search-button")
    assert page.select_one(".md-progress[aria-hidden=true]")
    defined, guarded = (script.text for script in page.head.select("script") if "__md_get" in script.text)
    assert "__md_get=" in defined
    assert "catch" in guarded


def test_a_bundle_asks_for_no_stars_and_keeps_an_authors_own_html(site):
    script = "const tag = '<img src=\"https://example.org/a.png\">'"
    own = f"<meta charset=windows-1251><script>{script}</script><A title='>' HREF=glossary/>Парус</A>"
    game = site(TORCH | {"content/own.html": own.encode("cp1251")}, repo_url="https://example.org/a/b")
    assert game.run("bundle")[::2] == (0, "")
    with zipfile.ZipFile(game.root / "rules.zip") as archive:
        home, page = (BeautifulSoup(archive.read(name), "html.parser") for name in ("index.html", "own.html"))
    assert not home.select_one("a.md-source").has_attr("data-md-component")
    assert (page.a["href"], page.a.text, page.script.text) == ("glossary.html", "Парус", script)
    assert page.head.meta["http-equiv"] == "Content-Security-Policy"
