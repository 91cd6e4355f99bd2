"""Two real rulebooks, unedited, with their own glossary chapter as the glossary."""

import re
import shutil
from collections import Counter

import pytest
import yaml

from tests.sites import REPOSITORY, Folder

CORPORA = REPOSITORY.parent / "shared" / "corpora"
GLOSSARY = "08_RulesGlossary.md"
WAYS = ["copied", "in place"]
UNLINKED = {"h1", "h2", "h3", "h4", "h5", "h6", "code"}


def srd(root, language, way, **book):
    game = Folder(root).configure()
    for page in (CORPORA / f"srd-{language}").rglob("*.md"):
        folder = "glossary" if page.name == GLOSSARY and way == "copied" else "content"
        copy = root / folder / page.relative_to(CORPORA / f"srd-{language}")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(page, copy)
    book |= {"language": language} | ({"glossary": GLOSSARY} if way == "in place" else {})
    return game.write({"content/book.yml": yaml.safe_dump(book)})


@pytest.fixture(scope="module", params=WAYS)
def english(request, tmp_path_factory):
    return srd(tmp_path_factory.mktemp("en"), "en", request.param).build()


@pytest.fixture(scope="module", params=WAYS)
def russian(request, tmp_path_factory):
    return srd(tmp_path_factory.mktemp("ru"), "ru", request.param).build()


def conditions(game, category):
    found = [entry for entry in game.load()["main"].entries if entry.category == category]
    assert len(found) == 15
    return found


def mentions(page, pattern):
    """Each time that a page's prose has some words: the words, and the entry that they link to, if any."""
    for text in page.find_all(string=pattern):
        if UNLINKED.isdisjoint(parent.name for parent in text.parents):
            link = text.find_parent("a", class_="term")
            yield from ((found[0], link and link["data-term"]) for found in pattern.finditer(text))


def assert_has_card(game, entry):
    url, _, anchor = entry.url.partition("#")
    page = game.page(url)
    assert page.find(id=anchor)
    assert entry.definition
    assert entry.definition[:20] in " ".join(page.find(attrs={"data-entry": f"main/{entry.id}"}).text.split())


def test_every_condition_named_in_the_spells_is_a_card(english):
    spells = english.page("07_Spells/")
    for entry in conditions(english, "Condition"):
        linked = {key for _, key in mentions(spells, re.compile(rf"\b{entry.name}\b"))}
        assert linked == {f"main/{entry.id}"}, entry.name
        assert_has_card(english, entry)


def test_every_condition_named_in_russian_is_a_card(russian):
    for entry in conditions(russian, "Состояние"):
        root = re.sub("(ый|ий|ие)$", "", entry.name)
        glossary = russian.page(entry.url.partition("#")[0])
        for own in glossary.select(f'[data-entry="main/{entry.id}"], [data-part="backlinks"]'):
            own.decompose()
        pages = [russian.page("01_PlayingTheGame/"), glossary]
        found = [key for page in pages for _, key in mentions(page, re.compile(rf"\b{root}\w{{0,3}}\b"))]
        assert set(found) == {f"main/{entry.id}"}, entry.name
        assert_has_card(russian, entry)


def test_russian_terms_link_in_their_inflected_forms(russian):
    links = {(link.text, link["data-term"]) for link in russian.page("01_PlayingTheGame/").select("a.term")}
    assert links >= {
        ("Помехой", "main/помеха"),
        ("Преимуществом", "main/преимущество"),
        ("Героического вдохновения", "main/героическое-вдохновение"),
        ("Спасброски", "main/спасбросок"),
        ("Броски атаки", "main/бросок-атаки"),
    }
    assert not [words for words, _ in links if words in ("Скрытое", "Скрыт")]


def test_any_case_links_the_terms_that_russian_writes_in_lower_case(tmp_path):
    chapter = srd(tmp_path, "ru", "copied", match="any-case").build().page("01_PlayingTheGame/")
    forms = {link.text for link in chapter.select('a[data-term="main/бросок-атаки"]')}
    assert forms >= {"бросок атаки", "броска атаки", "броски атаки", "бросков атаки"}


def test_whole_titles_keep_terms_out_of_longer_names(tmp_path):
    game = srd(tmp_path, "en", "copied", whole_titles=True).build()
    monsters = game.page("12_MonstersA-Z/")
    assert {key for _, key in mentions(monsters, re.compile("Detect Magic|Magic Resistance"))} == {None}
    assert game.page("10_MagicItems/").select('a[data-term="main/magic"]')


def test_check_has_a_short_list_of_findings_with_true_lines(english):
    findings = english.run("check", "--json").json["findings"]
    counts = Counter(finding["code"] for finding in findings)
    assert 10 < counts.total() < 80
    assert counts.keys() <= {"undefined-term", "wrong-case", "unused-term"}
    assert any('"Hit Dice" is used like a term' in finding["message"] for finding in findings)
    for finding in findings:
        line = (english.root / finding["path"]).read_text("utf-8").split("\n")[finding["line"] - 1]
        assert finding["message"].split('"')[1] in line
