import pytest

TERMS = """
Vanguard: Those who walk first, and meet trouble first.
Short Rest: An hour in which nobody walks at all.
Hit Point: One of the hurts that you can take.
Charmed: Fond of someone against your will.
Save: A roll to keep out of harm.
Darkvision: Sight that needs no lamp.
"""


def page(text, **more):
    return {"glossary/terms.yml": TERMS, "content/index.md": text, **more}


@pytest.mark.parametrize(
    ("text", "typed", "name"),
    [
        ("Join the Vangard.", "Vangard", "Vanguard"),
        ("Vangaurd members go first.", "Vangaurd", "Vanguard"),
        ("Join the Vanguar.", "Vanguar", "Vanguard"),
        ("The *Vangard’s* lamp.", "Vangard", "Vanguard"),
        ("Take a Short Rset now.", "Short Rset", "Short Rest"),
        ("Lose 2 Hit Pionts.", "Hit Pionts", "Hit Point"),
        ("Lose 2 Hitpoints.", "Hitpoints", "Hit Point"),
        ("Elves have Dark Vision.", "Dark Vision", "Darkvision"),
    ],
)
def test_a_near_miss_names_the_term(check, text, typed, name):
    assert check(page(text), "near-miss") == [
        f'content/index.md:1: "{typed}" is not a term. Did you mean "{name}"?'
    ]
    assert check(page(text), "undefined-term") == []


@pytest.mark.parametrize(
    "text", ["Meet the Charmer.", "The Cave is Safe.", "Read the Shirt.", "Two Vanguards."]
)
def test_a_real_word_is_no_near_miss(check, text):
    assert check(page(text), "near-miss") == []


@pytest.mark.parametrize(
    "text",
    [
        "Type `the Vangard`.",
        "```\nthe Vangard\n```",
        "Code:\n\n    the Vangard",
        "<!-- the Vangard -->",
        '<span class="no-terms">the Vangard</span>',
        "See <https://example.com/Vangard> or [this](https://example.com/Vangard).",
        "![the Vangard](https://example.com/a.png)",
    ],
)
def test_what_is_no_prose_is_not_read(check, text):
    assert check(page(text), "near-miss") == []


@pytest.mark.parametrize(
    "text", ["!!! note\n\n    the Vangard", "- One\n\n    the Vangard", "| a |\n|---|\n| the Vangard |"]
)
def test_prose_is_read_wherever_it_links(check, text):
    assert len(check(page(text), "near-miss", markdown_extensions=["admonition"])) == 1


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("Take a short rest.", "short rest"),
        ("Lose 2 Hit points.", "Hit points"),
        ("Join the Vanguard. Then leave the vanguard.", "vanguard"),
        ("Join the vanguard.", "vanguard"),
        ("You are Charmed, and they are charmed.", "charmed"),
    ],
)
def test_a_term_in_the_wrong_case_is_found(check, text, typed):
    (finding,) = check(page(text), "wrong-case")
    assert finding.startswith(f'content/index.md:1: "{typed}" doesn\'t link to ')


def test_a_wrong_case_is_placed_below_a_heading_with_its_words_and_is_no_fault_in_its_own_section(check):
    terms = "# Terms\n\n## Long Watch\n\nA long watch is dull.\n\n## Long Night\n\nLong watch duty ends.\n"
    files = {"content/book.yml": "glossary: terms.md", "content/terms.md": terms}
    (finding,) = check(files, "wrong-case")
    assert finding.startswith('content/terms.md:9: "Long watch" doesn\'t link to ')


@pytest.mark.parametrize(
    ("text", "book"),
    [
        ("Make a Save to save time.", ""),
        ("A Charmed foe leads a charmed life.", ""),
        ("## A short rest\n\nTAKE A SHORT REST!", ""),
        ("Take a short rest.", "match: any-case"),
        ("Take a short rest.", "never: [short rest]"),
        ("A short\n\nrest.", ""),
    ],
)
def test_ordinary_words_are_not_in_the_wrong_case(check, text, book):
    assert check(page(text) | {"content/book.yml": book}, "wrong-case") == []


def test_a_habit_of_case_is_reported_once(check):
    (finding,) = check(page("Take a short rest.\n" * 9), "wrong-case")
    assert "9 times" in finding


def test_a_phrase_used_like_a_term_needs_a_definition(check):
    (finding,) = check(page("Rest.\nThen make a Morale Check.\nTwo Morale Checks end it."), "undefined-term")
    assert finding.startswith('content/index.md:2: "Morale Check" is used like a term, twice, but nothing')


@pytest.mark.parametrize(
    ("text", "book"),
    [
        ("## Morale Checks\n\nMake a Morale Check.", ""),
        ("**Morale Check.** Roll a die.\n\nMake a Morale Check.", ""),
        ("## Speak with Birds\n\nCast a Speak with Birds.", ""),
        ("Make a Vanguard Save, or take a Short Rest.", ""),
        ("Then I ask the GM. Perhaps Mira walks to Dunmoor.", ""),
        ("Make a Morale Check.", "never: [Morale Check]"),
        ("Roll your Grit.", "facts: {grit: Grit}"),
        ("Wirf 2 Würfel auf 1 Tisch.", "language: de"),
    ],
)
def test_what_is_defined_in_any_way_or_is_only_a_name_is_not_undefined(check, text, book):
    assert check(page(text) | {"content/book.yml": book}, "undefined-term") == []


def test_a_term_that_only_names_itself_is_unused(check):
    files = {"glossary/terms.yml": "Lamp: Light.\nOil: Oil feeds a Lamp.\n", "content/index.md": "Dark."}
    (finding,) = check(files, "unused-term")
    assert finding.startswith('glossary/terms.yml:2: Nothing uses "Oil".')


@pytest.mark.parametrize(
    "files",
    [
        {"content/index.md": "Two Lamps."},
        {"content/index.md": "Light a [[lamp|flame]]."},
        {"content/index.md": "Light [it](glossary.md#lamp)."},
        {"content/index.md": "## Lamps"},
        {"content/book.yml": "facts: {lit: Lamp}"},
        {"content/sea/book.yml": "uses: main", "content/sea/index.md": "A Lamp."},
        {"content/gear.yml": "rules:\n  - name: Lamp\n  - name: Rope\n"},
    ],
)
def test_any_kind_of_use_counts(check, files):
    assert check({"glossary/terms.yml": "Lamp: Light."} | files, "unused-term") == []


def test_definitions_that_only_point_at_each_other_are_found(check):
    terms = "Numb: See Dazed.\nDazed: The same as [[stunned]].\nStunned: The state of being Dazed.\n"
    (finding,) = check({"glossary/terms.yml": terms}, "circular-definition")
    assert finding.startswith(
        'glossary/terms.yml:2: These definitions only point at each other: "Dazed" → "Stunned" → "Dazed".'
    )


@pytest.mark.parametrize(
    "terms",
    [
        "Dazed: See Stunned.\nStunned: You lose your next turn, and are then Dazed.",
        "Hour: 6 Turns.\nTurn: 1/6 Hour.",
        "Day: Dawn or Night.\nNight: Not Day.\nDawn: When the sun comes up.",
    ],
)
def test_definitions_that_say_something_may_point_at_each_other(check, terms):
    assert check({"glossary/terms.yml": terms}, "circular-definition") == []


def test_math_is_no_prose_where_the_site_has_math(check):
    files = page("Half is $2 * Vangard$.")
    assert check(files, "near-miss", markdown_extensions=["pymdownx.arithmatex"]) == []
    assert len(check(files, "near-miss")) == 1


def test_a_finding_has_its_line_after_markup_code_and_a_moved_footnote(check):
    page = "`Vangaurd`[^a]\n\n[^a]: See the Vangaurd here.\n\n| A |\n|---|\n| [b](index.md) |\n\nJoin the *Vangaurd*."
    found = check(
        {"glossary/a.yml": TERMS, "content/index.md": page}, "near-miss", markdown_extensions=["footnotes"]
    )
    assert [each.partition(" ")[0] for each in found] == ["content/index.md:3:", "content/index.md:9:"]


def test_a_row_that_only_heads_a_section_is_a_term_without_a_definition(check):
    files = {"glossary/a.csv": "name,definition\nGear,\nRope,Hemp."}
    assert check(files, "no-definition") == [
        'glossary/a.csv:2: "Gear" has no definition, so its card is empty. Give it one, or remove it.'
    ]
