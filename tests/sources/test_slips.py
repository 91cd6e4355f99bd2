"""What a new author types by accident is read as it was meant, or is named."""

import pytest

CALCULATOR = "rules:\n- name: Roll\n  calculator:\n    values:\n      odds:\n        is: {}\n"
FACTS = "facts:\n  grit: {range: [0, 3]}\n  sky: {one_of: [sun, high wind]}\n"


@pytest.mark.parametrize("start", ["title: X\n  rules:\n  ", "title: X\nrule:\n", "title: X\nrules\n"])
def test_a_chapter_whose_rules_have_slipped_is_named(site, start):
    (problem,) = site({"content/moves.yml": start + "- name: Stab\n"}).problems()
    assert problem.startswith("content/moves.yml:2: warning: This file is not read as a chapter")


def test_another_programs_rules_are_left_alone(site):
    assert site({"content/alerts.yml": "group:\n  rules:\n  - name: disk\n"}).problems() == []


def test_a_key_that_is_indented_into_the_text_is_named(site):
    chapter = "rules:\n- name: Stab\n  text: |\n    Poke it.\n    requires:\n      - knife\n"
    (problem,) = site({"content/moves.yml": chapter}).problems()
    assert problem.startswith('content/moves.yml:5: warning: "requires" is indented so far')


@pytest.mark.parametrize(
    ("typed", "mend"),
    [
        ("sky != high wind", 'goes in quotes: "high wind"'),
        ("round(grit / 3)", "Round down with a // 3"),
        ("grit * 0.5", "Write it as 1/2."),
    ],
)
def test_an_expressions_mistake_gets_a_mend_that_works(site, typed, mend):
    (problem,) = site({"content/book.yml": FACTS, "content/roll.yml": CALCULATOR.format(typed)}).problems()
    assert mend in problem


def test_a_die_may_be_unequal_without_spaces(site):
    game = site({"content/book.yml": FACTS, "content/roll.yml": CALCULATOR.format("chance(d6!=1)")})
    assert str(game.load()["main"].ask("roll").values["odds"]) == "5/6"


@pytest.mark.parametrize(
    "cell", ["Deal 2*STR or 3*DEX to <target>", "# of dice you roll", "- 1 to hit", "10. Then stop"]
)
def test_a_cells_sums_and_openings_are_not_markdown(site, cell):
    assert (
        site({"glossary/gear.csv": f"Name,Definition\nAxe,{cell}"}).load()["main"].entries[0].definition
        == cell
    )


def test_a_cell_may_hold_a_list_and_emphasis(site):
    page = (
        site({"glossary/gear.csv": 'Name,Definition\nRope,"**2** *uses*:\n- climb\n- tie"'})
        .build()
        .page("glossary/")
    )
    assert [each.text for each in page.select("[data-part=definition] :is(strong, em, li)")] == [
        "2",
        "uses",
        "climb",
        "tie",
    ]


def test_excels_unicode_text_is_a_spreadsheet_and_other_text_is_not(site):
    game = site(
        {
            "glossary/gear.txt": "Name\tDefinition\r\nÉpée\tThin.\r\n".encode("utf-16"),
            "glossary/todo.txt": "Add more.",
        }
    )
    assert [(entry.name, entry.definition) for entry in game.load()["main"].entries] == [("Épée", "Thin.")]
    (problem,) = game.problems()
    assert problem.startswith("glossary/todo.txt:1: warning: A .txt file is not read")


@pytest.mark.parametrize("line", ["**{}**: {}\n", "- **{}:** {}", "* **{}** – {}", "__{}.__ {}\n"])
def test_bold_names_make_a_glossary(site, line):
    text = "\n".join(["# Glossary\n", line.format("Oar", "Wood."), line.format("Sail", "Cloth.")])
    entries = site({"glossary/terms.md": text}).load()["main"].entries
    assert [(entry.name, entry.definition) for entry in entries] == [("Oar", "Wood."), ("Sail", "Cloth.")]


def test_a_notes_stat_block_is_no_glossary(site):
    entries = site({"glossary/Ghoul.md": "**Armor:** 12\n\n**Speed:** 30"}).load()["main"].entries
    assert [entry.name for entry in entries] == ["Ghoul"]


def test_a_headings_entities_are_letters(site):
    (entry,) = site({"glossary/terms.md": "### Hunger &amp; Thirst\n\nGoing without."}).load()["main"].entries
    assert (entry.name, entry.id) == ("Hunger & Thirst", "hunger-thirst")
