import re
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulebinder.model import limits
from tests.engine.boats import asker, folder, refusal
from tests.engine.expressions import SITUATIONS, in_python, number, truth

in_a_folder = settings(suppress_health_check=list(HealthCheck))


@in_a_folder
@given(source=number(3) | truth(3), situations=st.lists(SITUATIONS, min_size=3, max_size=3))
def test_an_expression_means_what_it_means_in_python(tmp_path, source, situations):
    ask = asker(tmp_path, {"values": {"v": source}})
    for facts in situations:
        assert ask(**facts).values["v"] == pytest.approx(in_python(source, facts))


TOKENS = "wind gale post rope grit crew d6 2d6 0 1 d0 min max chance count in not and or if else is lambda"
TOKENS += """ ( ( ) ) [ ] , + - * / // == < >= = . : ' " 'gale' 1.5 - ** ² ٣ é _0 \\ # { ~ yes"""


@in_a_folder
@given(st.lists(st.sampled_from(TOKENS.split()), max_size=9), st.sampled_from([" ", " ", ""]))
def test_any_run_of_tokens_is_answered_or_refused(tmp_path, tokens, gap):
    ran = folder(tmp_path, {"values": {"v": {"is": gap.join(tokens)}}}).run("ask", "c")
    assert ran.status == 0 or re.fullmatch(r"content/c\.yml:\d+: [^\n]+\n", ran.err)


def test_division_is_exact_and_rounds_down_below_zero(tmp_path):
    ask = asker(tmp_path, {"values": {"exact": "grit / 2", "down": "grit // 2", "again": "exact * 2"}})
    assert ask(grit=-3).to_json()["values"] == {"exact": "-3/2", "down": -2, "again": -3}


def test_dividing_by_zero_has_no_answer_and_blocks_what_needs_it(tmp_path):
    ask = asker(tmp_path, {"values": {"share": "6 / crew"}}, [{"name": "Split", "requires": "share > 1"}])
    answer = ask(crew=0)
    assert (answer.values["share"], answer.options["split"].verdict) == (None, "blocked")


def test_names_may_be_pythons_keywords_or_hold_hyphens_or_any_letters(tmp_path):
    facts = {
        "class": {"one_of": ["half-orc", "is", "in"]},
        "hit-points": {"range": [9, 9]},
        "сила": {"range": [2, 2]},
    }
    values = {"a": "hit-points-сила-1 if class == half-orc else 0", "b": "class in [is, 'in']"}
    assert asker(tmp_path, {"values": values}, facts=facts)().values == {"a": 6, "b": False}


def test_a_bare_word_is_first_a_value_of_the_fact_beside_it(tmp_path):
    facts = {
        "rope": {},
        "holds": {"one_of": ["oar", "rope"]},
        "die": {"scale": ["d4", "d6"]},
        "tier": {"scale": ["1", "2"]},
    }
    ask = asker(
        tmp_path, {"values": {"v": "rope == holds and not rope and die > d4 and tier >= 2"}}, facts=facts
    )
    assert ask(holds="rope", die="d6", tier=2).values["v"] is True


def test_a_value_may_share_a_functions_name(tmp_path):
    ask = asker(tmp_path, {"values": {"chance": "chance(d4 > 1)", "max": "max(chance * 4, 1)"}})
    assert ask().values == {"chance": Fraction(3, 4), "max": 3}


def test_a_value_may_be_a_word_on_a_scale_of_its_own(tmp_path):
    values = {
        "sea": {"scale": ["flat", "rough"], "is": "rough if wind >= gale else flat"},
        "sick": "sea > flat",
    }
    assert asker(tmp_path, {"values": values})(wind="storm").values == {"sea": "rough", "sick": True}


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("wnid == calm", 'Did you mean "wind"?'),
        ("wind >= brezze", '"brezze" is not a wind. Did you mean "breeze"?'),
        ("post in [helm, riging]", 'Did you mean "rigging"?'),
        ("gale", "Write: wind == gale"),
        ("wind == gale or storm", "Write: wind == storm"),
        ("wind", "Compare it with something: wind == calm"),
        ("grit", "Compare it with something: grit >= 1"),
        ("wind > 1", '"1" is not a wind'),
        ("wind == post", "no value in common"),
        ("post > helm", '"post" has no order'),
        ("rope + 1 > 1", "Write: 1 if rope else 0"),
        ("wind = gale", 'Did you mean "=="?'),
        ("wind is gale", 'Did you mean "=="'),
        ("grit => 1", 'Did you mean ">="?'),
        ("rope && lamp", 'Did you mean "and"?'),
        ("rope AND lamp", 'Did you mean "and"'),
        ("rope, lamp", 'join them with "and"'),
        ("post == in", "put it in quotes"),
        ("grit > 0.5", "Write it as 1/2"),
        ("grit > 50%", "as a fraction"),
        ("grit ** 2 > 1", '"**" is not an operator'),
        ("2(grit + 1) > 1", "To multiply"),
        ("(grit > 1", 'Give each "(" its ")"'),
        ("rope if lamp", "a if condition else b"),
        ("Needs a rope", 'Words for the reader go in "text"'),
        ("maxx(1, grit) > 1", 'Did you mean "max"?'),
        ("max(grit) > 1", "max(a, b)"),
        ("grit / 0 > 1", "divides by zero"),
        ("d6 > 3", "Dice go inside chance(...)"),
        ("chance(d6) > 0", "where a yes or no belongs"),
        ("__import__('os').getcwd()", '"." is not an operator'),
        ("grit > " + "9" * 20, "past the limit"),
        ("rope and " * 200 + "rope", "past the limit of 1,000 characters"),
        ("not " * 60 + "rope", "past the limit of 50 levels"),
        ("(" * 400 + "rope" + ")" * 400, "past the limit of 50 levels"),
    ],
)
def test_a_wrong_name_type_or_operator_is_caught_at_load_with_a_mend(tmp_path, source, says):
    assert says in refusal(tmp_path, options=[{"name": "Reef", "requires": [source]}])


def test_a_value_may_use_only_those_above_it(tmp_path):
    assert "Use only the values above" in refusal(tmp_path, {"values": {"a": "b + 1", "b": "a + 1"}})


@pytest.mark.parametrize(
    ("step", "says"), [("v{0}", "levels"), ("v{0} + 1", "levels"), ("v{0} * v{0}", "digits")]
)
def test_values_cannot_build_on_each_other_without_end(tmp_path, step, says):
    values = {"v0": "grit"} | {f"v{n + 1}": step.format(n) for n in range(2 * limits.VALUE_CHAIN_DEPTH)}
    assert says in refusal(tmp_path, {"values": values})


def test_the_longest_chain_of_values_is_answered(tmp_path):
    last = limits.VALUE_CHAIN_DEPTH - 3
    values = {f"v{n}": {"is": f"v{n - 1}" if n else "grit", "hidden": n < last} for n in range(last + 1)}
    assert asker(tmp_path, {"values": values})(grit=2).values == {f"v{last}": 2}
