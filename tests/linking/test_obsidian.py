"""Notes as Obsidian saves them."""

import pytest
from pypdf import PdfReader

VAULT = ["search", {"rulebinder": {"obsidian": True}}]
GHOUL = """
    #monster #undead/minor

    A shadow. %%secretly the king%% It fears a ==Torch==, ~~not~~ a candle. ^lore1

    %%
    # Plot

    [[Nowhere]] is its lair.
    %%

    **Armor:** 12
    **Speed:** 30
    On its turn:
    - it bites
    - it flees

    > [!warning] Deadly
    > Bring a Torch:
    > - lit
    > [!tip]- Lore
    > It was a man.

    ```
    %% kept %%
    > [!kept]
    ```
    """
FILES = {"content/index.md": "# Home\n", "content/Ghoul.md": GHOUL, "glossary/terms.yml": "Torch: A light."}


@pytest.mark.parametrize("book", ["format: 1", "glossary: [{page: Ghoul.md, level: page}]"])
def test_a_note_reads_as_it_does_in_obsidian(site, book):
    game = site(FILES | {"content/book.yml": book}, plugins=VAULT).build()
    page = game.page("Ghoul/")
    assert page.h1.text == "Ghoul"
    assert page.select_one("mark a.term").text == "Torch"
    assert page.select_one("del").text == "not"
    assert page.find("strong", string="Speed:").find_previous_sibling("br")
    assert [item.text for item in page.select("li")] == ["it bites", "it flees", "lit"]
    assert page.select_one(".admonition.warning .admonition-title").text == "Deadly"
    assert page.select_one("details.tip").text.split() == ["Lore", "It", "was", "a", "man."]
    assert page.code.text == "%% kept %%\n> [!kept]\n"
    assert "lore1" not in page.text


def test_a_comment_reaches_no_reader(site):
    game = site(
        FILES | {"content/book.yml": "glossary: [{page: Ghoul.md, level: page}]"}, plugins=VAULT
    ).build()
    assert game.run("pdf", "main", "--strict").status == 0
    said = [
        game.run("export").out,
        *(page.extract_text() for page in PdfReader(game.root / "main.pdf").pages),
    ]
    said += [file.read_text("utf-8", "replace") for file in game.output.rglob("*") if file.is_file()]
    assert any("A shadow" in text for text in said)
    assert not any("secretly" in text or "its lair" in text for text in said)


def test_without_the_option_a_comment_gets_a_warning(site):
    warning = next(problem for problem in site(FILES).problems() if "%%" in problem)
    assert warning.startswith("content/Ghoul.md:3: warning: Obsidian hides this")
    assert '"obsidian: true"' in warning
