import pytest


def terms(text):
    return {"glossary/terms.yml": text}


def errata(game):
    (book,) = game.run("diff", "HEAD", "--json").json["books"]
    return {kind: listed for kind, listed in book.items() if isinstance(listed, list) and listed}


def test_entries_are_added_and_removed(edited):
    game = edited(terms("Lamp: Light.\nOil: Fuel."), terms("Lamp: Light.\nRope: Fifty *feet*."))
    assert errata(game) == {
        "added": [{"id": "rope", "name": "Rope", "url": "glossary/#rope", "definition": "Fifty feet."}],
        "removed": [{"id": "oil", "name": "Oil", "url": None, "definition": "Fuel."}],
    }


@pytest.mark.parametrize(
    "now",
    [
        "- {name: Lantern, id: lamp, definition: Other words.}",
        "- {name: Lantern, was: [lamp], definition: Other words.}",
        "- {name: Lantern, aliases: [Lamp], definition: Other words.}",
        "Lantern: A Lantern lights ten feet.",
    ],
)
def test_a_rename_is_followed_by_id_was_alias_or_text(edited, now):
    found = errata(edited(terms("Lamp: A Lamp lights ten feet."), terms(now)))
    assert [(each["old_name"], each["name"]) for each in found["renamed"]] == [("Lamp", "Lantern")]
    assert found.keys() <= {"renamed", "reworded"}


def test_two_entries_with_next_to_no_text_are_no_rename(edited):
    assert errata(edited(terms("Lamp: To do."), terms("Rope: To do."))).keys() == {"added", "removed"}


def test_a_rewording_is_word_by_word(edited):
    (change,) = errata(edited(terms("Lamp: It lights 10 feet."), terms("Lamp: It lights 20 feet.")))[
        "reworded"
    ]
    assert (change["part"], change["old"], change["new"]) == (
        "definition",
        "It lights 10 feet.",
        "It lights 20 feet.",
    )
    assert [tuple(each.values()) for each in change["words"]] == [
        ("same", "It lights"),
        ("removed", " 10"),
        ("added", " 20"),
        ("same", " feet."),
    ]


@pytest.mark.parametrize(
    "now",
    [
        terms("Lamp: >\n  It lights\n  the Keeper's way.\nKeeper: You."),
        terms("Keeper: You.\nLamp: It **lights** the [[Keeper|Keeper’s]] way."),
        terms("Keeper: You.") | {"glossary/more.md": "## Lamp\n\nIt lights the Keeper's way."},
    ],
)
def test_moving_wrapping_and_marking_up_are_no_errata(edited, now):
    game = edited(terms("Lamp: It lights the Keeper's way.\nKeeper: You."), now)
    assert game.run("diff", "HEAD", "--json").json["books"] == []


def test_a_book_whose_folder_is_renamed_keeps_its_entries(edited):
    game = edited({"content/sail/book.yml": "", "content/sail/a.yml": "rules: [{name: Reef}]"}, {})
    (game.root / "content/sail").rename(game.root / "content/sea")
    assert game.run("diff", "HEAD", "--json").json["books"] == []


def test_a_long_page_shows_only_the_words_around_each_change(edited):
    filler = " ".join(f"word{number}" for number in range(40))
    page = "# Travel\n\nWalk {} miles. " + filler + " Sleep {} hours.\n"
    game = edited({"content/travel.md": page.format(5, 8)}, {"content/travel.md": page.format(6, 7)})
    assert game.run("diff", "HEAD").out.splitlines()[-3:] == [
        "    Travel (Page):",
        "      Travel Walk [-5-] {+6+} miles. word0 word1 word2 word3 …",
        "      … word35 word36 word37 word38 word39 Sleep [-8-] {+7+} hours.",
    ]


def test_a_section_of_a_page_is_reported_once_as_its_entry(edited):
    old = {
        "content/book.yml": "glossary: spells.md",
        "content/spells.md": "## Glow\n\nTen feet.\n\n## Dim\n\nDark.",
    }
    game = edited(old, {"content/spells.md": old["content/spells.md"].replace("Ten", "Six")})
    assert [(each["name"], each["part"]) for each in errata(game)["reworded"]] == [("Glow", "text")]


def test_the_errata_page_builds_and_links_to_each_entry(edited):
    game = edited(terms("Lamp: It lights 10 feet.\nOil: Fuel."), terms("Lamp: It lights 20 feet."))
    game.write({"content/index.md": "A Lamp."})
    game.write({"content/errata.md": game.run("diff", "HEAD", "--format", "markdown").out})
    page = game.build().page("errata/")
    assert [link["data-term"] for link in page.select("a.term")] == ["main/lamp"]
    assert (page.select_one("del").text, page.select_one("ins").text) == ("10", "20")
    assert game.run("check", "--strict").status == 0


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "{{ x }}",
        "=1+1",
        "a | b ]] [[c",
        "1. $x$ :smile: &amp; --8<-- y",
        "snake_case",
    ],
)
def test_the_books_text_stays_text_on_the_errata_page(edited, text):
    game = edited(terms("Lamp: Light."), terms(f"- name: '{text}'\n- name: Lamp\n  category: '{text}'\n"))
    markdown = game.run("diff", "HEAD", "--markdown").out
    page = game.write({"content/errata.md": markdown}).build().page("errata/")
    assert "{{" not in markdown
    assert not page.select("li script, li em, ol")
    assert page.select_one("li strong").text == page.select_one("ins").text == text
