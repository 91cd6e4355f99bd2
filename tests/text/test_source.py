import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.text.source import headings, opening, unmarked, without_code

PIECES = [
    "```",
    "~~~",
    "````",
    "`",
    "\n",
    "\n\n",
    "# ",
    "a ",
    "*",
    "<!--",
    "-->",
    "> ",
    "===",
    "[[",
    "]]",
    "|",
]


def test_headings_have_a_level_a_plain_title_a_line_and_their_own_id():
    source = "Title\n=====\n\n## The *Long* [Watch](a.md) ##\n\n### Reef {#reefing}\n"
    assert headings(source) == ((1, "Title", 0, ""), (2, "The Long Watch", 3, ""), (3, "Reef", 5, "reefing"))


@pytest.mark.parametrize(
    "hidden", ["```\n# No\n```", "~~~ yaml\n# No\n~~~", "````\n```\n# No\n```\n````", "<!--\n# No\n-->"]
)
def test_code_and_comments_hold_no_headings(hidden):
    assert [heading.title for heading in headings(f"{hidden}\n\n# Yes")] == ["Yes"]


def test_a_fence_that_never_closes_hides_nothing():
    assert [heading.title for heading in headings("```\n\n# Yes\n\n~~~\n# No\n~~~")] == ["Yes"]


def test_an_opening_is_whole_paragraphs_and_skips_what_is_no_prose():
    assert (
        opening("![Map](map.png)\n\n*Level 3*\n\nIt burns.\n\na | b\n--|--\n\nMore.")
        == "*Level 3*\n\nIt burns."
    )


def test_a_long_opening_stops_at_a_sentence():
    assert opening("The mast holds. " * 100).endswith("holds. …")


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_blanking_code_keeps_every_offset_and_line(source):
    blanked = without_code(source)
    assert [len(line) for line in blanked.split("\n")] == [len(line) for line in source.split("\n")]
    assert len(opening(source)) <= len(source)


@pytest.mark.parametrize("piece", ["```x\n", "`", "~", "|", "[^", "*a ", "[", " ", "\n", "> ", "<code "])
def test_a_huge_run_of_one_mark_is_read_like_any_text(piece):
    """A pattern that is quadratic in it would take hours."""
    source = f"Start {piece * 200_000}x"
    assert len(without_code(source)) == len(source)
    assert opening(source).startswith("Start")
    assert unmarked(source).startswith("Start")
    assert headings(source) == ()
