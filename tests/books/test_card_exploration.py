from fractions import Fraction

import pytest


@pytest.fixture
def ask(samples):
    return lambda **facts: samples["card-exploration"].ask("activities", facts)


@pytest.mark.parametrize("both", [0, 3, 5])
@pytest.mark.parametrize(
    ("team", "chance"), [(1, "11/20"), (2, "143/200"), (3, "11/20"), (4, "64999/100000")]
)
def test_the_teams_chance_when_attribute_equals_time(ask, both, team, chance):
    assert ask(team=team, attribute=both, time=both).values["chance"] == Fraction(chance)


def test_four_members_with_attribute_2_at_time_3(ask):
    assert ask(team=4, attribute=2, time=3).values["chance"] == Fraction(54999, 100000)


def test_you_scout_once_per_travel(ask):
    assert [option.verdict for option in ask().options.values()] == ["allowed"] * 3
    verdicts = {id_: option.verdict for id_, option in ask(scouted=True).options.items()}
    assert verdicts == {"travel": "allowed", "scout": "blocked", "rest": "allowed"}


@pytest.mark.parametrize(("hand_empty", "passing"), [(False, []), (True, ["travel", "rest"])])
def test_travel_and_rest_pass_automatically_against_an_empty_hand(ask, hand_empty, passing):
    answer = ask(hand_empty=hand_empty)
    assert answer.values["automatic"] == hand_empty
    assert [
        id_
        for id_, option in answer.options.items()
        if any("without a roll" in b.text for b in option.benefits)
    ] == passing


@pytest.mark.parametrize("run", [-2, 1])
def test_a_run_of_rests_shifts_the_difficulty_of_resting_alone(ask, run):
    values = ask(team=4, attribute=2, time=2, rest_run=run).values
    assert values["rest_chance"] == ask(team=4, attribute=2, time=2 + run).values["chance"]
    assert values["chance"] == Fraction(64999, 100000)


@pytest.mark.parametrize("activity", ["travel", "rest"])
@pytest.mark.parametrize(("hand_empty", "risks"), [(False, ["Fail"]), (True, [])])
def test_you_risk_failing_only_while_the_gm_holds_a_card(ask, activity, hand_empty, risks):
    option = ask(hand_empty=hand_empty).options[activity]
    assert option.verdict == "allowed"
    assert [each.text[:4] for each in option.benefits + option.withheld if each.risk] == risks
