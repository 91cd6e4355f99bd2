from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import rulebinder
from tests.engine.boats import FACTS, asker
from tests.engine.expressions import POSTS, SITUATIONS, WINDS, in_python, truth

REEF = {
    "name": "Reef",
    "requires": [
        "wind >= breeze",
        {"when": "post == rigging and rope", "text": "In the *Rigging*, with a [[Reef|Rope]]"},
    ],
    "benefits": [
        "The mast holds.",
        {"text": "You see the sail.", "when": "lamp"},
        {"text": "Gain Nerve.", "when": "wind == gale", "amount": "max(1, grit)", "bonus": True},
    ],
}
OPEN = {"wind": "breeze", "post": "rigging", "rope": True}
MOVABLE = {"wind": WINDS, "post": POSTS, "rope": [False, True], "lamp": [False, True], "crew": range(5)}


@pytest.fixture
def reef(tmp_path):
    ask = asker(tmp_path, options=[REEF])
    return lambda **facts: ask(**facts).to_json()["options"]["reef"]


def test_an_option_is_blocked_if_a_requirement_fails(reef):
    assert reef(**OPEN | {"rope": "no"}) == {
        "verdict": "blocked",
        "fixes": [{"rope": True}],
        "benefits": [],
        "withheld": [],
        "unmet": [{"text": "In the Rigging, with a Rope", "when": "post == rigging and rope"}],
    }


def test_an_option_is_limited_if_it_goes_without_a_benefit(reef):
    answer = reef(**OPEN | {"wind": "gale", "grit": 3})
    assert answer["verdict"] == "limited"
    assert answer["benefits"] == [
        {"text": "The mast holds.", "amount": None},
        {"text": "Gain Nerve.", "amount": 3},
    ]
    assert answer["withheld"] == [
        {"text": "You see the sail.", "amount": None, "why": "Lamp", "bonus": False}
    ]


def test_going_without_a_bonus_limits_nothing(reef):
    answer = reef(**OPEN, lamp=True)
    assert (answer["verdict"], [each["text"] for each in answer["withheld"]]) == ("allowed", ["Gain Nerve."])


def test_what_a_calculator_requires_holds_for_every_option(tmp_path):
    ask = asker(tmp_path, {"requires": "lamp", "options": ["Mess"]}, others=[{"name": "Mess"}])
    assert [ask(lamp=lamp).options["mess"].verdict for lamp in (False, True)] == ["blocked", "allowed"]


def test_a_question_is_told_all_that_is_wrong_with_it(reef):
    with pytest.raises(rulebinder.QuestionError) as caught:
        reef(wnd="calm", post="deck", grit=6, rope="maybe")
    assert str(caught.value).splitlines() == [
        '"wnd" is not a fact. Did you mean "wind"? Use one of: wind, post, rope, lamp, grit.',
        '"deck" is not a value of post. Use one of: helm, rigging, hold.',
        '"6" is not a value of grit. Use a whole number from -3 to 5.',
        '"maybe" is not a value of rope. Use yes or no.',
    ]


def distance(facts, fix):
    steps = {
        fact: abs(MOVABLE[fact].index(to) - MOVABLE[fact].index(facts[fact])) for fact, to in fix.items()
    }
    return sum(1 if fact == "post" else step for fact, step in steps.items())


@settings(suppress_health_check=list(HealthCheck))
@given(requires=st.lists(truth(1), min_size=1, max_size=3), facts=SITUATIONS)
def test_fixes_are_the_smallest_and_nearest_that_brute_force_finds(tmp_path, requires, facts):
    works = []
    for values in product(*MOVABLE.values()):
        fix = {fact: value for fact, value in zip(MOVABLE, values, strict=True) if value != facts[fact]}
        if all(in_python(source, facts | fix) for source in requires):
            works.append(fix)
    smallest = [fix for fix in works if fix and len(fix) == min(map(len, works))]
    option = asker(tmp_path, options=[{"name": "Reef", "requires": requires}])(**facts).options["reef"]
    assert (option.verdict == "allowed") == ({} in works)
    assert all(fix in smallest and option.fixes.count(fix) == 1 for fix in option.fixes)
    assert [distance(facts, fix) for fix in option.fixes] == sorted(distance(facts, fix) for fix in smallest)[
        :3
    ]


def test_no_fix_changes_a_fixed_fact(tmp_path):
    options = [{"name": "Climb", "requires": "grit >= 2"}, {"name": "Haul", "requires": "grit + crew >= 4"}]
    answer = asker(tmp_path, options=options)()
    assert [option.fixes for option in answer.options.values()] == [[], [{"crew": 4}]]


def test_a_fix_reaches_far_along_a_huge_range(tmp_path):
    ask = asker(
        tmp_path,
        options=[{"name": "Buy", "requires": "gold >= 250000"}],
        facts={"gold": {"range": [0, 10**9]}},
    )
    assert ask().options["buy"].fixes[0] == {"gold": 250_000}


def test_many_missing_things_are_one_fix_and_a_hopeless_search_ends(tmp_path):
    gear = [f"g{n}" for n in range(30)]
    options = [
        {"name": "All", "requires": " and ".join(gear)},
        {"name": "None", "requires": f"({' and '.join(gear)}) and not ({' or '.join(gear)})"},
    ]
    answer = asker(tmp_path, options=options, facts=FACTS | {name: {} for name in gear})()
    assert [option.fixes for option in answer.options.values()] == [[dict.fromkeys(gear, True)], []]
