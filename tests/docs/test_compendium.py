from tests.docs import manual


def test_the_examples_are_one_book_that_gives_what_the_page_shows(site):
    folder = site({})
    assert manual.follow(manual.read("compendium.md"), folder)
    assert folder.problems() == []
    fields = {entry.id: entry.to_json()["fields"] for entry in folder.load()["main"].entries}
    assert fields["spark"] == {
        "circle": 0,
        "school": "Flame",
        "casters": ["Witch"],
        "reach": "Touch",
        "rite": True,
    }
    assert fields["spyglass"] == {"cost": 1200}
    assert "how-to-cast" not in fields
