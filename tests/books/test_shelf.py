"""The five books side by side, as a reader finds them on the site."""

import shutil

import pytest
from bs4 import BeautifulSoup

from tests.sites import REPOSITORY, Folder

CALCULATORS = {
    "delving": {"activities", "rests", "visibility", "breath", "travel-time"},
    "roll-under": {"checks"},
    "downtime": {"moves", "level-up"},
    "card-exploration": {"activities"},
    "marks-and-harm": {"harm"},
}


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    """The books alone, since the sample site's own configuration also typesets five PDFs."""
    root = tmp_path_factory.mktemp("shelf")
    shutil.copytree(REPOSITORY / "glossary", root / "glossary", ignore=shutil.ignore_patterns("lantern-run"))
    for book in CALCULATORS:
        shutil.copytree(REPOSITORY / "content" / book, root / "content" / book)
    return Folder(root).configure().build()


def entry(shelf, samples, book, name):
    found = samples[book].lookup(name)
    return shelf.page(found.url.partition("#")[0]).select_one(f'[data-entry="{book}/{found.id}"]')


def test_the_books_load_without_a_warning(samples):
    assert samples.warnings == ()
    assert {book: set(samples[book].calculators) for book in CALCULATORS} == CALCULATORS


def test_the_books_pass_the_check(shelf):
    assert shelf.run("check", "--strict").status == 0


@pytest.mark.parametrize("book", CALCULATORS)
def test_every_entry_has_a_category_and_a_definition(samples, book):
    assert [e.name for e in samples[book].entries if not (e.category and e.definition)] == []


@pytest.mark.parametrize("book", CALCULATORS)
def test_a_books_page_says_once_that_it_is_unofficial(shelf, book):
    assert shelf.page(f"{book}/").get_text().count("unofficial restatement") == 1


def test_downtime_says_to_read_its_license_before_hosting(shelf):
    text = " ".join(shelf.page("downtime/").get_text().split())
    assert "Darrington Press Community Gaming License. Read that license before you host" in text


@pytest.mark.parametrize("book", CALCULATORS)
def test_no_link_leaves_its_book(shelf, book):
    pages = [
        BeautifulSoup(file.read_text("utf-8"), "html.parser")
        for file in (shelf.output / book).rglob("*.html")
    ]
    assert {link["data-term"].partition("/")[0] for page in pages for link in page.select("a.term")} == {book}


@pytest.mark.parametrize("name", ["Short Rest", "Rest", "Scout", "Check", "Hit Point", "Round"])
def test_a_name_that_two_games_share_keeps_both_meanings(samples, name):
    found = {book: match for book in CALCULATORS if (match := samples[book].lookup(name))}
    assert len({match.definition for match in found.values()}) == len(found) > 1
    assert all(match.book == book for book, match in found.items())


@pytest.mark.parametrize(
    ("rule", "activities"),
    [
        ("Vanguard", "Infiltrate Monitor Navigate Scout Track"),
        ("Centerguard", "Chart Forage Infiltrate Navigate Socialize"),
        ("Rearguard", "Infiltrate Monitor Scout"),
        ("Careful Pace", "Chart Forage Infiltrate Monitor Navigate Socialize Track"),
        ("Steady Pace", "Forage Navigate Socialize Track"),
        ("Rushed Pace", "Scout"),
    ],
)
def test_each_rank_and_pace_lists_its_activities(shelf, samples, rule, activities):
    every = {f"delving/{id_}" for id_ in samples["delving"].ask("activities").options}
    links = entry(shelf, samples, "delving", rule).select('[data-part="options"] a.term')
    assert [link.get_text() for link in links if link["data-term"] in every] == activities.split()


def test_the_drafts_two_lists_are_both_shown_and_flagged(shelf, samples):
    rule = entry(shelf, samples, "roll-under", "Skills and Traits")
    rows = [[cell.get_text() for cell in row.select("td")] for row in rule.select("tbody tr")]
    assert len(rows) == 6
    differing = [attribute for attribute, skills, traits in rows if skills != traits]
    assert differing == ["Strength", "Constitution", "Intelligence", "Charisma"]
    assert "disagree for Strength, Constitution, Intelligence and Charisma" in rule.get_text()


def test_a_rule_prints_no_working_that_only_repeats_it(shelf, samples):
    assert entry(shelf, samples, "delving", "Long Rest").select(".rb-formula") == []
    assert (
        entry(shelf, samples, "downtime", "Clear Stress").select_one(".rb-formula").text
        == "1d4 + Tier Stress"
    )


def test_an_excluded_pick_is_not_called_allowed(shelf):
    answer = shelf.run("ask", "downtime/level-up", "level=5", "picks=upgraded-subclass-card")
    assert "✗ Multiclass: excluded" in answer.out


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("delving/Difficult Terrain", "A Space that slows"),
        ("delving/Hunger & Thirst", "applies only if"),
        ("downtime/Leveling", "Raise your damage thresholds"),
    ],
)
def test_the_books_say_things_in_their_own_words(shelf, samples, name, words):
    assert words not in entry(shelf, samples, *name.split("/")).text
