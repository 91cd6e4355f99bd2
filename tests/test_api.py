from fractions import Fraction

import pytest

import rulebinder

GAME = {
    "content/sail/book.yml": "title: Sailing\nuses: core\nfacts:\n  class: {one_of: [mate, cook]}",
    "content/sail/duties.yml": """
        rules:
          - name: Duty
            calculator:
              values:
                luck: chance(d6 > 2) if class == cook else 0
                stew: {amount: d2}
    """,
    "content/core/book.yml": "",
    "glossary/core.yml": "Rest: Sleep.",
    "glossary/sail.yml": "- {name: Keeper’s Knife, definition: A *short* blade., aliases: KK, was: dirk}",
}


@pytest.fixture
def sail(site):
    return site(GAME).load()["sail"]


@pytest.mark.parametrize(
    "name", ["Keeper’s Knife", " keeper's knives", "kk", "keepers-knife", "dirk", "Keeper's Knfie"]
)
def test_an_entry_is_found_as_a_player_would_type_it(sail, name):
    entry = sail.lookup(name)
    assert (entry.id, entry.definition, entry.url) == (
        "keepers-knife",
        "A short blade.",
        "sail/glossary/#keepers-knife",
    )


@pytest.mark.parametrize("name", ["", "Knife", "Anchor", "x" * 10_000])
def test_an_unknown_name_finds_nothing(sail, name):
    assert sail.lookup(name) is None


def test_a_book_also_finds_the_terms_of_those_it_uses(sail):
    assert sail.lookup("rest").book == "core"


def test_an_answer_holds_exact_numbers(sail):
    answer = sail.ask("duty", {"class": "cook"})
    assert (sail.title, sail.calculators, answer.facts) == ("Sailing", ["duty"], {"class": "cook"})
    assert answer.values["luck"] == Fraction(2, 3)
    assert isinstance(answer.values["stew"], rulebinder.Spread)
    assert answer.values["stew"].mean == Fraction(3, 2)


def test_an_unknown_book_or_calculator_is_a_question_error(site):
    books = site(GAME).load()
    with pytest.raises(rulebinder.QuestionError, match='Did you mean "sail"'):
        books["sale"]
    with pytest.raises(rulebinder.QuestionError, match="not a calculator"):
        books["core"].ask("duty")


def test_books_can_be_looked_for_and_gone_through(site):
    books = site(GAME).load()
    assert ("sail" in books, "sale" in books, list(books)) == (True, False, ["core", "sail"])


def test_a_book_error_holds_every_problem(site):
    with pytest.raises(rulebinder.BookError) as caught:
        site({"glossary/a.yml": "A: b: c\nB: c: d"}).load()
    assert [(p.place.path, p.place.line, p.severity) for p in caught.value.problems] == [
        ("glossary/a.yml", 1, "error"),
        ("glossary/a.yml", 2, "error"),
    ]
