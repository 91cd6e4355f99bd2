from fractions import Fraction

import pytest


@pytest.fixture
def values(samples):
    return lambda **facts: samples["marks-and-harm"].ask("harm", facts).values


@pytest.mark.parametrize(
    ("pool", "value", "chance"),
    [
        (2, "keeps_all", "25/64"),
        (2, "loses_one", "15/32"),
        (2, "downed", "9/64"),
        (2, "retires", "0"),
        (3, "downed", "27/512"),
        (0, "downed", "1"),
        (0, "retires", "55/64"),
    ],
)
def test_the_odds_of_one_harm(values, pool, value, chance):
    assert values(pool=pool)[value] == Fraction(chance)


def test_a_third_mark_is_harm(values):
    assert [values(marks=marks)["new_mark"] for marks in range(3)] == ["mark", "mark", "harm"]


def test_you_are_downed_when_either_pool_is_empty(values):
    assert values(pool=1)["standing"] == "up"
    assert values(pool=0)["standing"] == "down"
    assert values(pool=4, other_pool_empty=True)["standing"] == "down"
