import re

import pytest

from tests.pdf.reading import operations, printed


def test_a_sheet_is_one_landscape_page_of_what_was_chosen_in_that_order(sailing):
    pdf = printed(
        sailing, "--layout", "sheet", "--only", "Pluck", "--only", "duties/footing", "--only", "tasks"
    )
    (page,) = pdf.reader.pages
    assert page.mediabox.width > page.mediabox.height
    assert re.search(r"Nerve How much fright.* 58\.3% .* Task Reef .* Steer .* Written at sea", pdf.text)
    assert "Requirements You are awake · Post: Helm" in pdf.text
    assert "Wet through" not in pdf.text and "(p." not in pdf.text


def test_with_nothing_chosen_a_sheet_has_every_table_and_definition(sailing):
    text = printed(sailing, "--layout", "sheet").text
    assert all(words in text for words in ("58.3%", "Wet through", "How much fright", "one watch"))


def test_a_category_comes_before_an_entry_of_its_name_unless_told(site):
    terms = "- {name: Condition, definition: A state.}\n- {name: Wet, category: Condition, definition: Damp.}"
    folder = site({"glossary/t.yml": terms, "content/book.yml": "print: {cards: [Condition]}"})
    assert [title for title, *_ in printed(folder, "--layout", "cards").bookmarks] == ["Wet"]
    assert "A state." in printed(folder, "--layout", "cards", "--only", "entry: Condition").text


def test_an_unknown_choice_gets_the_nearest_name(sailing, site):
    ran = sailing.run("pdf", "main", "--layout", "cards", "--only", "Conditoin")
    assert ran.status == 1
    assert 'Did you mean "Condition"?' in ran.err
    sailing.write(
        {"content/duties.yml": "rules: [{name: Reef}]", "content/book.yml": "print:\n  sheet:\n    - Nerv"}
    )
    assert sailing.run("pdf", "main", "--layout", "sheet").err.startswith('content/book.yml:3: "Nerv" is not')


@pytest.mark.parametrize(("paper", "across", "pages"), [("a4", 3, 2), ("letter", 3, 2), ("a5", 2, 3)])
def test_cards_are_poker_size_between_cut_marks(site, paper, across, pages):
    folder = site({"glossary/t.yml": "".join(f"Card{n}: Text.\n" for n in range(10))})
    pdf = printed(folder, "--layout", "cards", "--paper", paper)
    first, second, below = (pdf.run_with(f"Card{n}") for n in (0, 1, across))
    assert (round(second.left - first.left), round(first.y - below.y)) == (2.5 * 72, 3.5 * 72)
    assert len(pdf.pages) == pages
    inkless = printed(folder, "--layout", "cards", "--paper", paper, "--save-ink").reader.pages[0]
    strokes = sum(name == b"S" for _, name in operations(inkless))
    assert strokes == 4 * (across + 1)


def test_a_long_text_goes_on_to_further_cards_whole_and_readable(site):
    sentences = " ".join(f"Step w{n}z comes after the one before." for n in range(90))
    items = "".join(f"- Item w{n}z[^n]\n" for n in range(90, 130))
    rows = "".join(f"| w{n}z | x |\n" for n in range(130, 190))
    text = f"## Epic\n\n{sentences}\n\n{items}\n| a | b |\n|-|-|\n{rows}\n[^n]: Note.\n\n## Brief\n\nShort."
    pdf = printed(site({"glossary/t.md": text}, markdown_extensions=["footnotes"]), "--layout", "cards")
    assert re.findall(r"w\d+z", pdf.text) == [f"w{n}z" for n in range(190)]
    assert "Epic continued" in pdf.text and "(Note.)" in pdf.text
    assert (pdf.warnings, pdf.overprints()) == ([], [])
    assert min(run.size for runs in pdf.runs.values() for run in runs) >= 7


def test_a_block_that_only_fits_a_card_in_tiny_type_is_warned_of(site):
    code = "".join(f"    line {n}\n" for n in range(80))
    pdf = printed(site({"glossary/t.md": f"## Listing\n\n{code}"}), "--layout", "cards")
    assert "line 79" in pdf.text
    assert pdf.warnings[0].startswith("glossary/t.md:1: warning: This holds a block so long")
