import doctest

import rulebinder
from tests.docs import manual
from tests.sites import Folder

PAGE = manual.read("api.md")


def test_the_example_runs_as_shown(tmp_path, monkeypatch):
    Folder(tmp_path).run("new", ".")
    monkeypatch.chdir(tmp_path)
    (example,) = manual.examples(PAGE, "pycon")
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(example, {}, "api", None, 0)
    )
    assert (failed, tried) == (0, example.count(">>>"))


def test_the_page_names_all_that_is_public_and_no_more():
    assert manual.first_column(PAGE, "Name") == set(rulebinder.__all__)
    assert all(getattr(rulebinder, name).__name__ == name for name in rulebinder.__all__)
