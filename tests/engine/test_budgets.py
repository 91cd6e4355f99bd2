import pytest

import rulebinder
from tests.engine.boats import asker, refusal

OPTIONS = [
    {"name": "Sleep", "times": 2},
    {"name": "Mend Sail", "cost": "2"},
    {"name": "Keep Watch", "excludes": "Sleep"},
    {"name": "Read", "requires": "lamp"},
]


@pytest.fixture
def spend(tmp_path):
    ask = asker(tmp_path, {"budget": "2 + crew"}, OPTIONS)
    return lambda *picks, **facts: ask(picks=picks, **facts).budget


def test_a_budget_tells_what_still_fits_and_why_the_rest_does_not(spend):
    budget = spend("sleep")
    assert (budget.limit, budget.spent, budget.fits) == (2, 1, True)
    assert {id_: pick.why for id_, pick in budget.options.items()} == {
        "sleep": None,
        "mend-sail": "Costs 2, with 1 left",
        "keep-watch": "Can’t go with Sleep",
        "read": "Blocked",
    }


def test_an_exclusion_goes_both_ways(spend):
    assert not spend("Keep Watch").options["sleep"].fits


@pytest.mark.parametrize(
    ("picks", "crew", "problems"),
    [
        (["sleep", "sleep"], 0, []),
        (["sleep", "mend-sail"], 0, ["Over budget by 1"]),
        (["sleep", "mend-sail"], 1, []),
        (["sleep"] * 3, 4, ["Sleep can be picked at most 2×"]),
        (["sleep", "keep-watch"], 0, ["Sleep can’t go with Keep Watch"]),
        (["read"], 0, ["Read is blocked"]),
    ],
)
def test_picks_are_checked_against_cost_repeats_exclusions_and_requirements(spend, picks, crew, problems):
    assert spend(*picks, crew=crew).problems == problems


def test_a_pick_may_be_a_name_with_a_comma_in_it(tmp_path):
    ask = asker(tmp_path, {"budget": "2"}, [{"name": "Row, Row"}, {"name": "Sleep"}])
    assert ask(picks=["Row, Row", "sleep"]).budget.picks == ["row-row", "sleep"]


def test_an_unknown_pick_lists_the_right_ones(spend):
    with pytest.raises(
        rulebinder.QuestionError, match='Did you mean "sleep"\\? Use one of: sleep, mend-sail'
    ):
        spend("slep")


def test_a_calculator_without_a_budget_takes_no_picks(tmp_path):
    with pytest.raises(rulebinder.QuestionError, match="has no budget"):
        asker(tmp_path, options=OPTIONS)(picks="sleep")


def test_an_unknown_exclusion_is_caught_at_load(tmp_path):
    options = [*OPTIONS, {"name": "Sing", "excludes": "Slep"}]
    assert 'Did you mean "Sleep"?' in refusal(tmp_path, {"budget": "2"}, options)
