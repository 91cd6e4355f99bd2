import pytest

from rulebinder.model import limits

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))
FILES = ["glossary/terms.yml", "content/book.yml", "content/chapter.yml", "mkdocs.yml"]


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize(
    ("content", "says"),
    [
        (BOMB, "aliases repeat past the limit"),
        ("a: &a " + "x" * 100_000 + "\nb: [" + "*a, " * 100 + "]", "aliases repeat past the limit"),
        ("a: " + "[" * 100_000 + "]" * 100_000, "nests past the limit"),
        ("a:\n" + "- " * 100_000, "nests past the limit"),
    ],
    ids=["aliases", "long aliases", "brackets", "dashes"],
)
def test_yaml_past_a_limit_is_refused(site, file, content, says):
    (problem,) = site({file: f"rules:\n{content}"}).problems()
    assert problem.startswith(f"{file}:")
    assert says in problem


@pytest.mark.parametrize("file", [*FILES, "glossary/terms.csv", "content/index.md"])
def test_a_file_past_the_limit_is_refused_unread(site, file):
    folder = site({file: "rules:\n"})
    with (folder.root / file).open("ab") as large:
        large.truncate(limits.FILE_BYTES + 1)
    assert folder.problems() == [f"{file}:1: This file is past the limit of 20 MB. Split it up."]


@pytest.mark.parametrize(
    ("file", "head", "row"),
    [
        ("glossary/a.yml", "", "T{}: Words.\n"),
        ("glossary/a.csv", "name,definition\n", "T{},Words.\n"),
        ("glossary/a.md", "", "## T{}\n"),
        ("content/a.yml", "rules:\n", "- name: T{}\n"),
    ],
)
def test_a_book_past_the_limit_of_entries_is_refused(site, monkeypatch, file, head, row):
    monkeypatch.setattr(limits, "ENTRIES", 10)
    assert site({file: head + "".join(map(row.format, range(10)))}).problems() == []
    (problem,) = site({file: head + "".join(map(row.format, range(11)))}).problems()
    assert "entries. Split it into several books." in problem


@pytest.mark.parametrize(("file", "content"), [("a.yml", "{}: Words."), ("a.md", "## {}\n\nWords.")])
def test_a_name_past_the_limit_is_refused(site, file, content):
    (problem,) = site({f"glossary/{file}": content.format("x" * (limits.NAME_LENGTH + 1))}).problems()
    assert "past the limit of 200 characters" in problem
