"""docs/calculators.md builds one game, example by example. These tests follow it."""

import re
import shlex

import pytest

from tests.sites import REPOSITORY, Folder

PAGE = (REPOSITORY / "docs/calculators.md").read_text("utf-8")
FILES = re.findall(r"^```(?:yaml|markdown)\n(?:#|<!--) (content/[\w/.]+).*?\n(.*?)^```", PAGE, re.M | re.S)
COMMANDS = re.findall(r"^```console\n\$ rulebinder (.*?)\n(.*?)^```", PAGE, re.M | re.S)
EXPRESSIONS = PAGE.partition("## Expressions")[2].partition("\n## ")[0]
OPENING = FILES[:2]


def kitchen(root, examples):
    files = {}
    for path, text in examples:
        files[path] = files.get(path, "") + text
    return Folder(root).configure().write(files)


def assert_prints(folder, command, shown):
    """The page may leave lines out, but shows none that the command doesn't print."""
    ran = folder.run(*shlex.split(command))
    assert (ran.status, ran.err) == (0, "")
    printed = iter(ran.out.splitlines())
    assert [line for line in shown.splitlines() if line not in printed] == [], ran.out


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return kitchen(tmp_path_factory.mktemp("kitchen"), FILES)


def test_every_example_on_the_page_is_run():
    assert len(FILES) + len(COMMANDS) == PAGE.count("```") / 2


def test_the_opening_example_is_a_whole_game_in_under_40_lines(tmp_path):
    assert sum(1 + text.count("\n") for _, text in OPENING) < 40
    assert_prints(kitchen(tmp_path, OPENING), *COMMANDS[0])


def test_the_examples_load_without_a_warning(game):
    assert game.problems() == []


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_a_command_prints_what_the_page_shows(game, command, shown):
    assert_prints(game, command, shown)


def test_each_expression_gives_the_result_beside_it(tmp_path):
    rows = re.findall(r"\| `(.+)` \| (.+) \|$", EXPRESSIONS, re.M)
    assert len(rows) == EXPRESSIONS.count("\n|") - 2
    values = "".join(f"        v{at}: {expression}\n" for at, (expression, _) in enumerate(rows))
    chapter = f"rules:\n  - name: Sums\n    calculator:\n      values:\n{values}"
    folder = kitchen(tmp_path, [*OPENING, ("content/kitchen/sums.yml", chapter)])
    facts = re.search(r"results are for `(.+?)`", EXPRESSIONS)[1].split()
    results = folder.run("ask", "kitchen/sums", *facts, "--json").json["values"].values()
    spelled = [{"True": "yes", "False": "no"}.get(str(result), str(result)) for result in results]
    assert spelled == [result for _, result in rows]


def test_the_embeds_and_the_derived_list_reach_the_site(game):
    home = game.build().page("kitchen/")
    assert "[[" not in home.get_text()
    assert home.select_one('[data-calculator="kitchen/dishes"]')
    assert "Dishes by Fire" in home.get_text()
    listed = game.page("kitchen/hearth/").select_one('[data-entry="kitchen/low-fire"] [data-part="options"]')
    assert "Broth" in listed.get_text()
    assert "Roast" not in listed.get_text()
