import pytest

from tests.pdf.reading import printed

CHARMS = {
    "content/book.yml": """
        categories: {Charm: {fields: {circle: number}}}
        glossary: [{page: charms.md, level: 2, category: Charm}]
    """,
    "content/charms.md": "# Charms\n\n## Fog\n\nHides the ship.\n\n**Circle:** 2\n\n"
    "## Spark\n\nLights a wick.\n\n**Circle:** 0\n\n## Squall\n\nTears a sail.\n\n**Circle:** 3\n",
}


@pytest.mark.parametrize("layout", ["table", "cards", "sheet"])
def test_a_category_prints_filtered_and_sorted(site, layout):
    call = ("--layout", layout, "--only", "charms", "--where", "circle=1..3", "sort=-circle")
    text = printed(site(CHARMS), *call).text
    assert "Spark" not in text and text.index("Squall") < text.index("Fog")
    assert ("Hides the ship" in text) == (layout != "table")


@pytest.mark.parametrize(
    ("where", "message"), [("circle=9", "No entry of Charm passes"), ("cirle=2", 'Did you mean "circle"?')]
)
def test_a_filter_that_finds_nothing_is_told_of(site, where, message):
    ran = site(CHARMS).run("pdf", "main", "--layout", "cards", "--only", "Charm", "--where", where)
    assert ran.status == 1 and message in ran.err


def test_an_entry_with_fields_is_in_its_chapter_and_the_index_only(site):
    text = printed(site(CHARMS | {"content/more.md": "# More\n\nSee [all terms](glossary.md)."})).text
    assert text.count("Hides the ship") == 1 and "Glossary" not in text
    assert "Squall" in text.rpartition("Index")[2]


@pytest.mark.parametrize(("parent", "title"), [({}, "Beast"), ({"content/a.md": "# Bestiary"}, "Bestiary")])
def test_a_page_for_each_entry_makes_one_chapter(site, parent, title):
    files = {f"content/beasts/b{n}.md": f"# Gull{n}x\n\nIt bites." for n in range(21)}
    files["content/book.yml"] = "glossary: [{page: beasts, category: Beast}]"
    pdf = printed(site(files | parent))
    contents = pdf.text.partition("Contents")[2].partition("Glossary")[0]
    assert title in contents and "Gull" not in contents
    assert "Gull20x" in [name for name, *_ in pdf.bookmarks]
