import re

import pytest

from rulebinder.engine import allowance, fixes, situations
from rulebinder.model import limits
from tests.docs import manual
from tests.engine.boats import folder

PAGE = manual.read("limits.md")
FACTS = {"pool": {"range": [1, 30]}, "skill": {"range": [0, 100]}, "bonus": {"range": [-10, 10]}}


def test_the_page_states_every_limit_as_it_is():
    stated = {name: number for number, name in re.findall(r"\| ([\d,]+) <!-- (\w+) --> \|", PAGE)}
    assert stated == {name: f"{number:,}" for name, number in vars(limits).items() if name.isupper()}
    assert f"makes {fixes.MOST_TRIES:,} tries" in PAGE
    assert f"try {situations.MOST_TRIES:,} situations" in PAGE
    assert f"has {allowance.OWN_TRIES} tries" in PAGE
    assert all(f"share {n:,}" in PAGE for n in (fixes.TRIES_FOR_AN_ANSWER, allowance.SHARED_TRIES))


@pytest.mark.parametrize(("source", "loads"), re.findall(r"\| `(chance.*)` \| (yes|no) \|", PAGE))
def test_the_odds_load_or_are_refused_as_shown(tmp_path, source, loads):
    problems = folder(tmp_path, {"values": {"v": source}}, facts=FACTS).problems()
    assert ["past the limit" in problem for problem in problems] == ([] if loads == "yes" else [True])
