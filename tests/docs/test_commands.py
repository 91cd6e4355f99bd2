import json

import pytest

from rulebinder.cli.main import COMMANDS
from tests.docs import manual
from tests.sites import Folder

PAGE = manual.read("commands.md")
ANSWER, EXPORT = map(json.loads, manual.examples(manual.read("json.md"), "json"))


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("starter"))
    folder.run("new", ".")
    return folder


def test_every_command_is_listed():
    assert manual.first_column(PAGE, "Command") == set(COMMANDS)


def test_each_command_prints_what_the_page_shows(starter):
    assert manual.follow(PAGE, starter) == PAGE.count("\n$ ")


def test_the_answer_in_json_is_as_shown_alone_or_in_a_batch(starter):
    answer = starter.run("ask", "main/moves", "ground=mire", "lantern=yes", "--json").json
    batch = starter.run("ask", "main/moves", "--batch", stdin='{"ground": "mire", "lantern": true}')
    assert batch.json == answer
    del answer["options"]["lie-low"]
    assert answer == ANSWER


def test_the_export_is_as_shown(starter):
    exported = starter.run("export").json
    (book,) = exported["books"]
    book["entries"] = [entry for entry in book["entries"] if entry["id"] == "oil"]
    assert exported == EXPORT
