import pytest

from rulebinder.sources.forms.book import BookForm, GlossaryPageForm
from rulebinder.sources.forms.terms import TermForm
from tests.docs import manual

PAGE = manual.read("formats.md")


def test_the_examples_are_one_book_with_each_of_their_entries(site):
    folder = site({})
    manual.follow(PAGE, folder)
    assert folder.problems() == []
    entries = {entry.id: entry for entry in folder.load()["sail"].entries}
    assert entries.keys() == {
        *("duty", "reef", "sea-fog", "bosun", "gm", "keepers-bell"),
        *("bow", "stern", "nerve-point", "squall", "calm"),
    }
    assert (entries["reef"].definition, entries["reef"].tags) == ("Shorten sail.", ("At sea",))
    assert (entries["sea-fog"].category, entries["squall"].category) == ("Charm", "Hazard")
    assert entries["keepers-bell"].aliases == ("Bell", "Ship’s Bell")
    assert entries["bosun"].aliases == ("Boatswain",)


@pytest.mark.parametrize(
    ("heading", "form"),
    [("a book", BookForm), ("an entry", TermForm), ("a glossary page", GlossaryPageForm)],
)
def test_every_key_is_listed(heading, form):
    assert manual.first_column(PAGE, f"Key of {heading}") == {
        field.alias or name for name, field in form.model_fields.items()
    }


@pytest.mark.parametrize("text", ["Roll: then add", "Roll #1 die", "[[Bow]] first", "**Never** alone"])
def test_each_trap_is_reported_and_its_cure_works(site, text):
    assert len(site({"glossary/a.yml": f"- name: Bow\n  definition: {text}"}).problems()) == 1
    assert site({"glossary/a.yml": f'- name: Bow\n  definition: "{text}"'}).problems() == []
