import pytest

CHAPTER = """\
rules:
  - name: Привал
    text: >
      Отряд встаёт лагерем
      у самой реки,
      где ждёт {}
      до утра.
"""


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
@pytest.mark.parametrize("mistake", ["[[Лодочник]]", "[паром](паром.md)", "[паром](#паром)"])
def test_a_message_names_the_line_in_a_file_of_the_books_code_page(site, encoding, mistake):
    chapter = CHAPTER.format(mistake).encode(encoding)
    game = site({"content/lake/book.yml": "language: ru", "content/lake/camp.yml": chapter})
    findings = game.run("check", "--json").json["findings"]
    assert [each["line"] for each in findings if each["code"].endswith(("link", "anchor"))] == [6]
