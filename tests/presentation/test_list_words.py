import pytest


@pytest.mark.parametrize(
    ("words", "head"),
    [
        ("{}", "Name"),
        ("{entry_name: Item}", "Item"),
        ("{member_name: Hero}", "Hero"),
        ("{member_name: Hero, entry_name: Item}", "Item"),
    ],
)
def test_a_lists_first_column_follows_the_members_word_unless_it_has_its_own(site, words, head):
    game = site(
        {
            "content/book.yml": f"words: {words}\ncategories:\n  Gear:\n    fields: {{cost: number}}",
            "glossary/main.yml": "- {name: Rope, category: Gear, definition: Long., fields: {cost: 1}}",
        }
    )
    assert game.run("find", "main/gear").out.split()[0] == head
