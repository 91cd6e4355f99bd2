import csv
import io
import json

import pytest

from tests.sites import Folder

TERMS = [
    {
        "name": "=1+1",
        "definition": "@SUM(A1)",
        "category": "+Stat",
        "aliases": ["-2"],
        "tags": ["\t=x", "＝y"],
    },
    {"name": "'=quoted", "definition": "- a list\n- of **two**", "aliases": ["Aye, aye"], "was": ["old"]},
    {
        "name": "<script>A</script>",
        "definition": 'Say "aye" , "nay"  \nor `<b>` {{ x }}',
        "aliases": ["a; b"],
    },
    {"name": "Épée", "definition": "See [[=1+1|the sum]].", "id": "blade", "link": "manual"},
]


def test_all_books_are_exported_as_json_with_plain_definitions(site):
    files = {
        "content/sail/book.yml": "title: Sailing",
        "content/sail/duties.yml": "rules:\n- name: Duty\n  text: '*One* [[Oar|oar]] & `a < b`.'\n  calculator: duties",
        "glossary/sail.yml": "- {name: Oar, definition: Wood., category: Gear, aliases: Sweep}",
    }
    duty = {"id": "duty", "name": "Duty", "url": "sail/duties/#duty", "category": None, "aliases": []}
    oar = {"id": "oar", "name": "Oar", "url": "sail/glossary/#oar", "category": "Gear", "aliases": ["Sweep"]}
    book = {
        "id": "sail",
        "title": "Sailing",
        "entries": [
            entry | {"tags": [], "definition": words, "text": words, "fields": {}}
            for entry, words in ((duty, "One oar & a < b."), (oar, "Wood."))
        ],
        "calculators": [{"id": "duties", "url": "sail/duties/#duty"}],
        "lists": [],
    }
    assert site(files).run("export").json == {"format": 1, "books": [book]}


@pytest.fixture
def terms(site):
    return site({"glossary/terms.yml": json.dumps(TERMS, ensure_ascii=False)})


def test_no_cell_of_the_csv_is_a_formula(terms):
    rows = list(csv.reader(io.StringIO(terms.run("export", "--csv").out.removeprefix("\ufeff"))))
    assert rows[1][:3] == ["'=1+1", "'@SUM(A1)", "'+Stat"]
    assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))]


def test_the_csv_reads_back_to_the_same_entries(terms, tmp_path):
    sheet = terms.run("export", "--csv", "main").out
    again = Folder(tmp_path / "again").configure().write({"glossary/terms.csv": sheet.encode()})
    assert again.load()["main"].entries == terms.load()["main"].entries
    assert again.run("export", "--csv").out == sheet


def test_of_several_books_the_csv_needs_one_named(terms):
    terms.write({"content/sail/book.yml": ""})
    unnamed, unknown = terms.run("export", "--csv"), terms.run("export", "--csv", "sale")
    assert (unnamed.status, unknown.status) == (2, 1)
    assert "Use one of: sail, main." in unnamed.err
    assert 'Did you mean "sail"?' in unknown.err
