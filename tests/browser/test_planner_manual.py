"""docs/parties.md gives a game, and docs/storage.md a party and its plan."""

import json
import re

from tests.browser.test_planner import Planner, packed
from tests.docs import manual

PAGE = manual.read("parties.md") + manual.read("storage.md").partition("## A party")[2]


def test_the_manuals_party_gets_the_manuals_plan(site, serve, visit):
    folder = site(dict(re.findall(r"^```yaml\n# (\S+)\n(.*?)^```", PAGE, re.M | re.S))).build()
    saved = json.loads(re.search(r"^```json\n(.*?)^```", PAGE, re.M | re.S)[1])
    planner = Planner(visit(f"{serve(folder).url}raft/tasks/?rb-party={packed(saved)}"), "raft/tasks")
    level, table = re.search(r"at best (\w+):\n\n.*\n.*\n((?:\|.*\n)+)", PAGE).groups()
    assert f"Everything gets done.\n\nSpeed: {level}, at best" in planner.plan.inner_text()
    shown = [[name, *cells] for name, cells in planner.rows().items()]
    assert shown == [line.strip("| ").split(" | ") for line in table.splitlines()]
