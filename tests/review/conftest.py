import subprocess

import pytest

BOOK = """
facts:
  wind:
    label: Wind
    scale: {calm: Calm, breeze: Breeze, gale: Gale}
  post:
    label: Post
    one_of: {helm: Helm, rigging: Rigging, hold: Hold}
  rope: Rope
  grit:
    label: Grit
    range: [-3, 5]
"""


@pytest.fixture
def sail():
    """`sail("requires: [rope]")` gives the files of a book with one option, Reef, whose keys start on line 6."""

    def files(*keys, book=BOOK, calculator="duties"):
        lines = [
            "rules:",
            "  - name: Duty",
            f"    calculator: {calculator}",
            "    rules:",
            "      - name: Reef",
        ]
        duties = "\n".join([*lines, *(f"        {key}" for key in keys)]) + "\n"
        return {"content/sail/book.yml": book, "content/sail/duties.yml": duties}

    files.book = BOOK
    return files


@pytest.fixture
def check(site):
    """`check(files, "near-miss")` gives that code's findings, each as `path:line: message`."""

    def run(files, code, **config):
        findings = site(files, **config).run("check", "--json").json["findings"]
        assert not [finding for finding in findings if finding["severity"] == "error"]
        return [f"{f['path']}:{f['line']}: {f['message']}" for f in findings if f["code"] == code]

    return run


@pytest.fixture
def git():
    def run(folder, *arguments):
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        return subprocess.run(
            ["git", *author, *arguments], cwd=folder, check=True, capture_output=True
        ).stdout

    return run


@pytest.fixture
def commit(git):
    def run(folder):
        git(folder, "init", "-q")
        git(folder, "add", "-A")
        git(folder, "commit", "-q", "--allow-empty", "-m", "An edition")

    return run


@pytest.fixture
def edited(site, commit):
    """`edited(old, new)` is a site with the old files committed, and the new ones written over them."""

    def make(old, new):
        game = site(old)
        commit(game.root)
        return game.write(new)

    return make
