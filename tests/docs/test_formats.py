import re

import pytest

from rulebinder.sources import forms
from tests.docs import manual

PAGE = manual.read("formats.md")


def test_the_examples_are_one_book_that_gives_what_the_page_shows(site):
    folder = site({})
    assert manual.follow(PAGE, folder) == 1
    assert folder.problems() == []


@pytest.mark.parametrize(
    ("heading", "form"),
    [("a book", forms.BookForm), ("an entry", forms.TermForm), ("a glossary page", forms.GlossaryPageForm)],
)
def test_every_key_is_listed(heading, form):
    assert manual.first_column(PAGE, f"Key of {heading}") == {
        field.alias or name for name, field in form.model_fields.items()
    }


@pytest.mark.parametrize(("fails", "works"), re.findall(r"\| `(definition: .*)` \| `(.*)` \|", PAGE))
def test_each_trap_is_reported_and_its_cure_works(site, fails, works):
    assert len(site({"glossary/a.yml": f"- name: Bow\n  {fails}"}).problems()) == 1
    assert site({"glossary/a.yml": f"- name: Bow\n  {works}"}).problems() == []
