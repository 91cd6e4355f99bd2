import pytest

GLOSSARY = "Rest: A pause.\nHit Point: A hurt that you can take.\nShort Rest: An hour.\n"


def linked(site, titles, text, book="whole_titles: true"):
    files = {"content/spells.md": f"# Spells\n\n{titles}\n", "content/index.md": text}
    game = site(files | {"glossary/terms.yml": GLOSSARY, "content/book.yml": book})
    return [link.text for link in game.build().page().select("a.term")]


@pytest.mark.parametrize(
    "title",
    [
        "## Final Rest",
        "### Level 5: Final Rest (1/Day)",
        "**Final Rest.** Sleep.",
        "- **_Final Rest_**. Sleep.",
    ],
)
def test_a_term_stays_plain_inside_a_title_and_its_plural(site, title):
    assert linked(site, title, "Cast Final Rest, or two Final Rests. Then Rest.") == ["Rest"]


@pytest.mark.parametrize(
    ("title", "text", "links"),
    [
        ("## Short Rests", "Two Short Rests.", ["Short Rests"]),
        ("## Spare Hit Points", "Keep Spare Hit Points.", ["Hit Points"]),
        ("## Devastating Hit", "A Devastating Hit Point.", ["Hit Point"]),
        ("**Final Rest** is bold, and no sentence.", "Cast Final Rest.", ["Rest"]),
        ("```\n## Final Rest\n```", "Cast Final Rest.", ["Rest"]),
    ],
)
def test_what_is_no_title_of_its_own_links_as_usual(site, title, text, links):
    assert linked(site, title, text) == links


def test_titles_count_only_when_asked_for(site):
    assert linked(site, "## Final Rest", "Cast Final Rest.", book="format: 1") == ["Rest"]
