"""Beside the plugins, extensions and files that a site may already have."""

from urllib.parse import urljoin, urlsplit

import pytest
from pypdf import PdfReader

TORCH = {"content/index.md": "# Home\n", "glossary/terms.yml": "Torch: A light."}


def test_a_blog_post_links_from_its_own_address_and_a_draft_is_not_printed(site):
    posts = {
        "content/blog/index.md": "# Blog\n",
        "content/blog/posts/one.md": "---\ndate: 2024-01-02\n---\n# News\n\nA new Torch.",
        "content/blog/posts/two.md": "---\ndate: 2024-01-03\ndraft: true\n---\n# Twist\n\nIt is a mimic.",
    }
    game = site(TORCH | posts, plugins=["search", "blog", {"rulebinder": {"pdf": True}}]).build()
    assert game.page("blog/2024/01/02/news/").select_one("a.term")["href"] == "../../../../../glossary/#torch"
    assert (
        game.page("glossary/").select_one("[data-part=backlinks] a")["href"]
        == "../blog/2024/01/02/news/#news"
    )
    printed = "".join(page.extract_text() for page in PdfReader(game.output / "main.pdf").pages)
    assert "A new Torch" in printed
    assert "mimic" not in printed


def test_an_entrys_text_is_never_front_matter(site):
    game = site(TORCH | {"glossary/terms.yml": 'Torch: "Weight: 1 lb"'}, markdown_extensions=["meta"]).build()
    assert game.page("glossary/").select_one("[data-part=definition]").text == "Weight: 1 lb"


def test_an_exported_definition_has_no_marks_of_the_sites_extensions(site):
    files = TORCH | {"glossary/terms.yml": "Torch: Deal ==double== damage, ~~not~~ half."}
    game = site(files, markdown_extensions=["pymdownx.mark", {"pymdownx.tilde": {"subscript": False}}])
    assert game.load()["main"].lookup("Torch").definition == "Deal double damage, not half."


@pytest.mark.parametrize("name", ['The "Eye"', "1/2 Cover", "Push--Pull", "Wait..."])
def test_a_name_links_after_its_punctuation_is_typeset(site, name):
    files = {
        "content/index.md": f"Use {name} or [[{name}]] now.",
        "glossary/terms.yml": f"'{name}': A thing.",
    }
    page = site(files, markdown_extensions=["smarty", "pymdownx.smartsymbols"]).build().page()
    assert len(page.select("a.term")) == 2


def test_escaped_brackets_stay_brackets(site):
    page = site(TORCH | {"content/index.md": r"Type \[\[rope\]\] or `\[\[`."}).build().page()
    assert page.p.text == r"Type [[rope]] or \[\[."


@pytest.mark.parametrize(
    ("chapter", "page"), [("combat.yml", "combat/index.md"), ("a/index.yml", "a/README.md")]
)
def test_a_chapter_never_replaces_a_page_at_its_address(site, chapter, page):
    (problem,) = site({f"content/{chapter}": "rules: [{name: Stab}]", f"content/{page}": "# Mine"}).problems()
    assert "would be the same page" in problem


@pytest.mark.parametrize(
    ("own", "url"),
    [
        ("glossary/notes.md", "glossary/"),
        ("glossary.png", "glossary/"),
        ("glossary/README.md", "glossary-index/"),
        ("glossary/index.html", "glossary-index/"),
    ],
)
def test_the_glossary_moves_only_for_a_page_at_its_address(site, own, url):
    assert site(TORCH | {f"content/{own}": "Mine"}).build().page(url).select_one('[data-entry="main/torch"]')


def test_a_letter_of_the_glossary_leaves_the_authors_page_alone(site):
    terms = "".join(f"{letter}{n}: A thing.\n" for letter in "AB" for n in range(201))
    game = site({"glossary/terms.yml": terms, "content/glossary/a.md": "# Mine\n"}).build()
    assert game.page("glossary/a/").h1.text == "Mine"
    assert game.page("glossary/a-index/").select_one('[data-entry="main/a7"]')


def test_another_plugin_still_knows_a_pages_file(site):
    hook = "def on_page_markdown(markdown, page, **_):\n    return f'{markdown} {page.file.abs_src_path}'"
    assert "index.md" in site(TORCH | {"hook.py": hook}, hooks=["hook.py"]).build().page().text


def test_awesome_nav_names_a_chapter_by_its_file(site):
    files = {
        "content/.nav.yml": "nav: [index.md, {Blows: war/b.yml}, war]",
        "content/war/.nav.yml": "nav: [c.yml, a.md]",
        **{f"content/war/{name}.yml": f"title: {name * 3}\nrules: [{{name: Rule {name}}}]" for name in "abc"},
    }
    game = site(TORCH | files, plugins=["search", "rulebinder", "awesome-nav"]).build()
    links = game.page().find_parent("body").select(".md-nav--primary a.md-nav__link")
    assert [link.text.strip() for link in links][:4] == ["Home", "Blows", "ccc", "aaa"]


TRANSLATED = {
    "suffix": {
        "content/index.md": "# Home\n\nA Torch.",
        "content/index.de.md": "# Start\n\nEine Torch, [[Home]].",
        "content/rules.yml": "rules: [{name: Stab, text: 'By Torch. ![Map](map.png)'}]",
        "content/map.png": b"",
        "glossary/terms.yml": "Torch: A light.",
    },
    "folder": {
        "content/en/book.yml": "title: Rules",
        "content/en/index.md": "# Home\n\nA Torch. ![[map.png]]",
        "content/en/rules.yml": "rules: [{name: Stab, text: 'By Torch. ![Map](map.png)'}]",
        "content/en/map.png": b"",
        "content/de/book.yml": "language: de",
        "content/de/index.md": "# Start\n\nEine Fackel.",
        "glossary/en.yml": "Torch: A light.",
        "glossary/de.yml": "Fackel: Ein Licht.",
    },
}


@pytest.mark.parametrize("structure", TRANSLATED)
def test_beside_static_i18n_each_language_has_its_terms_and_no_link_is_broken(site, structure):
    languages = [{"locale": "en", "name": "English", "default": True}, {"locale": "de", "name": "Deutsch"}]
    plugins = ["search", "rulebinder", {"i18n": {"docs_structure": structure, "languages": languages}}]
    game = site(TRANSLATED[structure], plugins=plugins).build()
    assert game.page("glossary/").h1.text == "Glossary"
    for url in ("", "de/", "rules/", "de/rules/", "glossary/", "de/glossary/"):
        page = game.page(url)
        (script,) = page.find_parent("body").select("script[src*='core.js']")
        assert page.select("a.term, [data-entry]")
        for link in [script, *page.select("a[href], img")]:
            path = urlsplit(urljoin(f"/{url}", link.get("href") or link["src"])).path
            assert (game.output / path[1:]).exists(), (url, link)
