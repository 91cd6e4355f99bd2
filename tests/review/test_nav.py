import pytest

PAGES = {
    "content/index.md": "# Home",
    "content/Grey Wolf.md": "# Wolf",
    "content/rules/rest.md": "# Rest",
    "content/duties.yml": "rules: [{name: Reef}]",
}
ADOPTED = [{"rulebinder": {"book_file": "book.yml"}}]


def test_a_line_of_the_menu_that_leads_nowhere_is_named(check):
    nav = [
        "Wolf.md",
        "duties.yml",
        "duties.md",
        "glossary.md",
        "screen.md",
        "https://example.org/a.md",
        "../up/",
    ]
    assert check(PAGES, "broken-nav", nav=nav) == [
        'mkdocs.yml:9: "Wolf.md" in the menu leads to no page. Did you mean "Grey Wolf.md"?'
    ]


def test_so_is_a_folder_that_is_gone(check):
    files = PAGES | {"book.yml": "title: A", "content/maps/a.png": ""}
    renamed, pictures = check(files, "broken-nav", nav=["rule/", "maps/", "./"], plugins=ADOPTED)
    assert '"rule/" in the menu leads to no page. Did you mean "rules/"?' in renamed
    assert '"maps/" in the menu leads to no page. Take it out' in pictures


def test_a_page_that_the_menu_lacks_is_named(check):
    (found,) = check(PAGES, "not-in-nav", nav=["duties.yml", {"Rules": ["rules/rest.md"]}])
    assert found.startswith(
        'content/Grey Wolf.md:1: The menu lacks this page. In mkdocs.yml, put "Grey Wolf.md"'
    )


@pytest.mark.parametrize(
    "config",
    [
        {"not_in_nav": "*.md"},
        {"validation": {"nav": {"omitted_files": "ignore"}}},
        {"plugins": ["rulebinder", "awesome-nav"]},
        {"nav": None},
        {"nav": ["duties.yml", "/Grey Wolf.md", "/rules/rest.md"]},
        {"hooks": ["menu.py"]},
    ],
)
def test_but_not_where_that_is_meant_or_another_plugin_makes_the_menu(check, config):
    assert check(PAGES | {"menu.py": ""}, "not-in-nav", **{"nav": ["duties.yml"]} | config) == []
