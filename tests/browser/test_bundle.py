import zipfile

import pytest
from playwright.sync_api import expect

from tests.games import SAIL
from tests.sites import Folder

HOME = """
# Home

Bring a [[sail/Rope]].

<a id="folder" href="sail/">Folder</a> <a id="page" href="sail/duties/#reef">Page</a>
<a id="rooted" href="/game/sail/glossary/">Rooted</a>

![Far](https://example.org/far.png)
"""
SETUP = {
    "site_url": "https://example.org/game/",
    "repo_url": "https://github.com/example/example",
    "theme": {"name": "material", "features": ["navigation.instant"], "font": {"text": "Lato"}},
    "extra": {"analytics": {"provider": "google", "property": "G-0"}},
    "extra_javascript": ["https://example.org/far.js"],
}


def unpack(folder):
    folder.ran = folder.run("bundle", "-o", "out/game.zip")
    assert folder.ran.status == 0, folder.ran.err
    with zipfile.ZipFile(folder.root / "out/game.zip") as archive:
        archive.extractall(folder.root / "Unpacked här")
    folder.url = (folder.root / "Unpacked här").as_uri() + "/"
    return folder


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    files = SAIL | {"content/index.md": HOME, "site/keep.txt": "mine"}
    return unpack(Folder(tmp_path_factory.mktemp("bundle")).configure(**SETUP).write(files))


def search(page, words):
    page.keyboard.press("/")
    page.keyboard.type(words, delay=20)


def test_cards_and_calculators_run_from_files(bundle, visit):
    page = visit(bundle.url + "index.html")
    page.hover('[data-term="sail/rope"]')
    page.locator('[data-card="sail/rope"]').get_by_role("link", name="Open entry").click()
    expect(page).to_have_url(bundle.url + "sail/glossary.html#rope")
    page.goto(bundle.url + "sail/duties.html?post=rigging&rope=yes")
    page.check('[data-calculator] [name="wind"][value="gale"]')
    expect(page.locator('[data-option="reef"]')).to_have_attribute("data-verdict", "allowed")


def test_search_by_name_and_by_text_runs_from_files(bundle, visit):
    page = visit(bundle.url + "sail/index.html")
    search(page, "NP")
    expect(page.locator('[data-result="sail/nerve"]')).to_be_visible()
    page.goto(bundle.url + "index.html")
    search(page, "haul")
    page.locator('[data-result="sail/reef"] > a').click()
    expect(page.locator("#reef")).to_be_in_viewport()


def test_a_site_without_entries_is_searched_from_files_too(site, visit):
    files = {"content/page.md": "# Море\n\nКорабли плывут."}
    page = visit(unpack(site(files, theme={"name": "material", "language": "ru"})).url + "index.html")
    expect(page.locator("h1")).to_have_text("Море")
    page.wait_for_load_state()
    page.click(".rb-search-button")
    page.keyboard.type("корабль")
    expect(page.locator(".rb-result")).to_contain_text("Море")


@pytest.mark.parametrize(
    ("link", "file"),
    [("folder", "sail/index.html"), ("page", "sail/duties.html#reef"), ("rooted", "sail/glossary.html")],
)
def test_a_link_that_was_typed_for_a_server_reaches_its_page(bundle, visit, link, file):
    page = visit(bundle.url + "index.html")
    page.click(f"#{link}")
    expect(page).to_have_url(bundle.url + file)


def test_what_is_on_another_host_is_left_out_and_named(bundle):
    assert "index.html: https://example.org/far.png is on another host" in bundle.ran.err
    assert "https://example.org/far.js is on another host" in bundle.ran.err
    assert len(bundle.ran.err.splitlines()) == 2


def test_the_built_site_is_left_alone_and_the_bytes_are_the_same_each_time(bundle):
    assert bundle.run("bundle", "-o", "out/again.zip").status == 0
    assert (bundle.root / "out/again.zip").read_bytes() == (bundle.root / "out/game.zip").read_bytes()
    assert [file.name for file in bundle.output.iterdir()] == ["keep.txt"]


def test_a_bundle_under_docs_dir_does_not_swallow_the_last_one(site):
    folder, sizes = site(SAIL), []
    for _ in range(2):
        assert folder.run("bundle", "-o", "content/rules.zip").status == 0
        sizes.append((folder.root / "content/rules.zip").read_bytes())
    assert sizes[0] == sizes[1]


def test_a_mistake_in_the_book_leaves_the_last_bundle(site, caplog):
    folder = site(SAIL | {"glossary/sail.yml": "- name: [Rope", "game.zip": b"the last one"})
    ran = folder.run("bundle", "-o", "game.zip")
    assert ran.status == 1
    assert "glossary/sail.yml:" in caplog.text
    assert (folder.root / "game.zip").read_bytes() == b"the last one"


def test_a_site_without_the_plugin_and_a_folder_as_output_are_refused(site):
    assert "is a folder" in site(SAIL).run("bundle", "-o", "content").err
    assert 'Add "rulebinder" under "plugins"' in site(SAIL, plugins=["search"]).run("bundle").err
