import pytest

import rulebinder
from tests.charms import BOOK, CHARMS
from tests.pdf.reading import printed
from tests.sites import Folder

ODD = "odd-b-one"


@pytest.fixture(scope="module")
def charms(tmp_path_factory):
    return Folder(tmp_path_factory.mktemp("charms")).configure().write(CHARMS)


@pytest.fixture(scope="module")
def book(charms):
    return charms.load()["main"]


@pytest.mark.parametrize(
    ("filters", "ids"),
    [
        ("", [ODD, "sea-fog", "spark", "squall"]),
        ("circle=2", ["sea-fog"]),
        ("circle=0.5,3", ["spark", "squall"]),
        ("circle=1/2..2", ["sea-fog", "spark"]),
        ("circle=3..", ["squall"]),
        ("circle=not:..2", [ODD, "squall"]),
        ("School=STORM circle=..2", ["sea-fog"]),
        ("casters=witch", ["sea-fog", "spark"]),
        ("casters=witch-coven-only", ["spark"]),
        ("casters=witch,bard", ["sea-fog", "spark", "squall"]),
        ("casters=witch casters=bard", ["sea-fog"]),
        ("casters=bard,not:witch", ["squall"]),
        ("rite=no", [ODD, "sea-fog", "squall"]),
        ("range=60-feet", ["sea-fog"]),
        ("text=storm-all", ["squall"]),
        ("mentions=soaked", ["sea-fog", "squall"]),
        ("mentions=dry", []),
        ("sort=-circle", ["squall", "sea-fog", "spark", ODD]),
        ("sort=reach school=storm", ["sea-fog", "squall"]),
    ],
)
def test_a_filter_finds(book, filters, ids):
    pairs = [pair.split("=") for pair in filters.split()]
    assert [entry.id for entry in book.find("Charm", pairs)] == ids


def test_the_api_takes_python_values(book):
    assert [entry.id for entry in book.find("charm", circle=[2, 0.5], rite=True)] == ["spark"]
    assert book.lists == ["charm"]


def test_the_command_prints_entries_as_export_does(charms):
    exported = charms.run("export").json["books"][0]
    assert exported["lists"] == [{"id": "charm", "url": "charm-list/"}]
    found = charms.run("find", "main/charm", "circle=3", "casters=bard", "--json").json
    assert found == [entry for entry in exported["entries"] if entry["id"] == "squall"]


@pytest.mark.parametrize(
    ("category", "filters", "message"),
    [
        ("charms", {}, 'not a category with fields. Did you mean "main/charm"?'),
        ("charm", {"cirle": 1}, '"cirle" is not a field of Charm. Did you mean "circle"?'),
        ("charm", {"circle": "1-3"}, "Write a number, or a range such as 1..3."),
        ("charm", {"circle": "1/0"}, "Write a number"),
        ("charm", {"school": "strom"}, '"strom" is not a value of school. Did you mean "storm"?'),
        ("charm", {"mentions": "soked"}, 'Did you mean "soaked"?'),
        ("charm", {"rite": "maybe"}, "Write yes or no."),
    ],
)
def test_a_slip_is_named(book, category, filters, message):
    with pytest.raises(rulebinder.QuestionError) as error:
        book.find(category, filters)
    assert message in str(error.value)


def test_a_slip_in_an_embed_is_named_with_its_line(site):
    (problem,) = site(CHARMS | {"content/index.md": "# Home\n\n[[list: Charm school=Strom]]"}).problems()
    assert problem.startswith("content/index.md:3:")
    assert 'Did you mean "storm"?' in problem


def test_a_list_takes_in_the_books_that_its_book_uses(site):
    own = "- {name: Gust, definition: Blows., category: Charm, fields: {circle: 2}}"
    files = {"content/extra/book.yml": BOOK + "uses: [main]", "glossary/extra.yml": own}
    extra = site(CHARMS | files).load()["extra"]
    assert [(entry.book, entry.id) for entry in extra.find("charm", circle=2)] == [
        ("extra", "gust"),
        ("main", "sea-fog"),
    ]
    assert [entry.id for entry in extra.find("charm", book="extra")] == ["gust"]


def test_a_field_keeps_its_id_from_the_lists_own_filters(site):
    terms = "- {name: Map, definition: Old., category: Relic, fields: {book: Atlas}}"
    files = {"content/book.yml": "categories: {Relic: {fields: {book: choice}}}", "glossary/t.yml": terms}
    assert len(site(files).load()["main"].find("relic", {"book": "atlas", "rb-book": "main"})) == 1


def test_an_embed_prints_as_a_filtered_table(site):
    page = "# Home\n\nBefore.\n\n[[list: Charm mentions=soaked columns=Range sort=-circle]]\n\nAfter."
    text = printed(site(CHARMS | {"content/index.md": page})).text
    table = text[text.index("Before.") : text.index("After.")]
    assert table.index("Squall") < table.index("160 feet") < table.index("Sea Fog")
    assert "Spark" not in table
    assert "Storm" not in table
