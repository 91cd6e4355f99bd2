import pytest
from playwright.sync_api import expect

from tests.games import SAIL
from tests.servers import PUBLISHED
from tests.sites import Folder

GAME = SAIL | {
    "content/index.md": "# Home\n\n[[sail/Rope]] and [[more/Парус]].",
    "content/sail/book.yml": SAIL["content/sail/book.yml"].replace(
        "title: Sailing", "title: Sailing\n        language: de-AT\n        words: {limited: Halb}"
    ),
    "content/more/book.yml": "language: ru",
    "content/more/index.md": "# Море\n\nПарус.",
    "glossary/more.yml": "Парус: Ткань на мачте.",
    "content/meri/book.yml": "language: fi",
    "glossary/meri.yml": "Purje: Kangas.",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return Folder(tmp_path_factory.mktemp("languages")).configure(**PUBLISHED).write(GAME).build()


def test_a_card_speaks_its_own_books_language_on_any_page(built, serve, visit):
    page = visit(serve(built).url)
    for key, language, onward in (
        ("sail/rope", "de-AT", "Eintrag öffnen"),
        ("more/парус", "ru", "Открыть статью"),
    ):
        page.focus(f'[data-term="{key}"]')
        card = page.locator(f'[data-card="{key}"]')
        expect(card).to_have_attribute("lang", language)
        expect(card.get_by_role("link", name=onward)).to_be_visible()


def test_a_calculator_answers_and_announces_in_the_books_language_and_its_own_words(built, serve, visit):
    page = visit(serve(built).url + "sail/duties/?post=rigging&rope=yes")
    expect(page.locator("article")).to_have_attribute("lang", "de-AT")
    expect(page.locator('[data-entry="sail/reef"] [data-part="requires"]')).to_contain_text("Voraussetzungen")
    expect(page.locator('[data-calculator] [name="rope"]')).to_be_checked()
    page.check('[data-calculator] [name="wind"][value="breeze"]')
    expect(page.locator("body > [role=status].rb-unseen")).to_contain_text("Reef: Halb")
    page.check('[data-calculator] [name="wind"][value="gale"]')
    expect(page.locator('[data-option="reef"] .rb-verdict')).to_have_text("Erlaubt")


def test_search_and_print_follow_the_book_being_read(built, serve, visit):
    page = visit(serve(built).url + "more/")
    page.keyboard.press("/")
    page.keyboard.type("zzzzzz")
    expect(page.get_by_role("dialog", name="Поиск")).to_contain_text("Ничего не найдено.")
    page.emulate_media(media="print")
    expect(page.locator(".rb-definitions h2")).to_have_text("Термины на этой странице")


def test_a_language_without_a_translation_gets_english(built):
    assert built.page("meri/glossary/").h1.text == "Glossary"
    assert built.page("more/glossary/").h1.text == "Глоссарий"
