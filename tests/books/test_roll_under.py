from fractions import Fraction

import pytest

SITUATIONS = ["controlled", "risky", "desperate"]


@pytest.fixture
def book(samples):
    return samples["roll-under"]


@pytest.mark.parametrize(
    ("situation", "chance"), [("risky", "3/5"), ("controlled", "21/25"), ("desperate", "9/25")]
)
def test_attribute_14_against_challenge_2(book, situation, chance):
    values = book.ask("checks", attribute=14, challenge=2, situation=situation).values
    outcomes = {"success": Fraction(chance), "failure": 1 - Fraction(chance)}
    assert values == {"tn": 12, "roll": outcomes, "chance": Fraction(chance)}


@pytest.mark.parametrize("situation", SITUATIONS)
@pytest.mark.parametrize(("attribute", "challenge", "chance"), [(5, 5, 0), (1, 10, 0), (20, 0, 1)])
def test_a_tn_of_0_or_less_always_fails_and_20_always_succeeds(book, situation, attribute, challenge, chance):
    values = book.ask("checks", attribute=attribute, challenge=challenge, situation=situation).values
    assert (values["tn"], values["chance"]) == (attribute - challenge, chance)


def test_a_creatures_challenge_rating_is_kept_apart_from_the_situations(book):
    assert book.lookup("CR").category == "Stat"
    assert {book.lookup(name).category for name in SITUATIONS} == {"Situation"}
