import pytest

from rulebinder.model.problems import RulebinderError
from rulebinder.review.diff.editions import find_commit
from tests.sites import Folder

OLD = {"glossary/terms.yml": "Lamp: It lights 10 feet.\n"}
NEW = {"glossary/terms.yml": "Lamp: It lights 20 feet.\n"}
CHANGE = "Lamp: It lights [-10-] {+20+} feet."


def test_uncommitted_edits_are_errata_and_nothing_is_touched(edited, git):
    game = edited(OLD, {"content/new.md": "Staged."})
    git(game.root, "add", "-A")
    game.write(NEW)

    def everything():
        return {f: (f.read_bytes(), f.stat().st_mtime_ns) for f in game.root.rglob("*") if f.is_file()}

    before = everything()
    ran = game.run("diff", "HEAD")
    assert (ran.status, ran.err) == (0, "")
    assert CHANGE in ran.out
    assert everything() == before


def test_an_unchanged_book_has_no_errata(edited):
    game = edited(OLD, {})
    assert game.run("diff", "HEAD") == (
        0,
        "Errata since HEAD\n\nNo entry, verdict or existing page has changed.\n",
        "",
    )
    assert game.run("diff", "HEAD", "--json").json["books"] == []


def test_the_site_may_be_in_a_subfolder_and_named_from_elsewhere(site, commit, git, tmp_path):
    game = site(OLD | {"glossary/Ödön's terms.yml": "Oil: Fuel.", ".gitattributes": "glossary export-ignore"})
    commit(tmp_path)
    git(tmp_path, "tag", "-a", "v1", "-m", "First")
    game.write(NEW)
    out = Folder(tmp_path).run("diff", "v1", "-f", "game/mkdocs.yml").out
    assert CHANGE in out
    assert "Oil" not in out


def test_the_earlier_configuration_tells_where_the_earlier_files_are(site, commit):
    game = site(
        {"words/terms.yml": OLD["glossary/terms.yml"]}, plugins=[{"rulebinder": {"glossary_dir": "words"}}]
    )
    commit(game.root)
    assert CHANGE in game.configure().write(NEW).run("diff", "HEAD").out


def test_a_linked_folder_is_read_as_it_was(site, commit):
    game = site({"words/terms.yml": OLD["glossary/terms.yml"]})
    (game.root / "glossary").symlink_to("words")
    commit(game.root)
    assert CHANGE in game.write(NEW).run("diff", "HEAD").out


def test_a_glossary_in_excels_unicode_text_is_read_as_it_was(edited):
    old, new = (f"Name\tDefinition\nLamp\tIt lights {feet} feet.\n".encode("utf-16") for feet in (10, 20))
    assert CHANGE in edited({"glossary/terms.txt": old}, {"glossary/terms.txt": new}).run("diff", "HEAD").out


def test_a_submodule_is_read_as_it_was(site, commit):
    game = site(OLD)
    commit(game.root / "glossary")
    commit(game.root)
    assert CHANGE in game.write(NEW).run("diff", "HEAD").out


def test_a_site_whose_folder_held_no_page_yet_is_still_compared(edited):
    assert CHANGE in edited(OLD, NEW | {"content/index.md": "A Lamp."}).run("diff", "HEAD").out


def test_before_the_site_was_there_every_entry_is_new(site, commit, tmp_path):
    commit(tmp_path)
    ran = site(NEW).run("diff", "HEAD", "--json")
    assert ran.status == 0
    assert [entry["name"] for entry in ran.json["books"][0]["added"]] == ["Lamp"]
    assert "every entry is new" in ran.err


def test_a_file_that_was_broken_is_left_out_and_said_to_be(edited):
    game = edited(OLD | {"glossary/gear.yml": "Oil: [fuel\n"}, NEW | {"glossary/gear.yml": "Oil: Fuel.\n"})
    ran = game.run("diff", "HEAD")
    assert ran.status == 1
    assert CHANGE in ran.out
    assert "Oil" not in ran.out
    assert ran.err.startswith("glossary/gear.yml:")
    assert "leave out what had errors at HEAD: glossary/gear.yml" in ran.err
    assert game.run("diff", "HEAD", "--json").json["left_out"] == ["glossary/gear.yml"]


def test_a_configuration_that_was_broken_is_refused(edited):
    ran = edited(OLD | {"mkdocs.yml": "site_name: [\n"}, {}).configure().run("diff", "HEAD")
    assert (ran.status, ran.out) == (1, "")
    assert "can't be read at HEAD" in ran.err


def test_todays_errors_stop_the_errata(edited):
    ran = edited(OLD, {"content/book.yml": "match: maybe"}).run("diff", "HEAD")
    assert (ran.status, ran.out) == (1, "")
    assert ran.err.startswith("content/book.yml:1: ")


@pytest.mark.parametrize("revision", ["v9", "HEAD~4", "HEAD..HEAD", "^HEAD", "HEAD:mkdocs.yml", ""])
def test_a_bad_revision_is_refused(edited, revision):
    game = edited(OLD, NEW)
    ran = game.run("diff", revision)
    assert (ran.status, ran.out) == (1, "")
    assert ran.err.startswith(f'"{revision}" is not a revision')


@pytest.mark.parametrize("revision", ["--all", "--git-dir", "--default=HEAD", "-h"])
def test_a_revision_that_looks_like_an_option_stays_text(edited, revision):
    with pytest.raises(RulebinderError, match="is not a revision"):
        find_commit(edited(OLD, NEW).root, revision)


def test_a_site_outside_a_repository_is_refused(site, monkeypatch, tmp_path):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    ran = site(OLD).run("diff", "HEAD")
    assert ran.status == 1
    assert "not in a git repository" in ran.err


def test_without_git_the_refusal_says_so(site, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert site(OLD).run("diff", "HEAD") == (
        1,
        "",
        "Errata need git, which is not installed or not on the PATH. Install it.\n",
    )
