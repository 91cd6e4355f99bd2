import pytest


def test_an_option_whose_requirements_clash_can_never_be_allowed(check, sail):
    files = sail("requires: [rope, wind == gale, grit > 0, wind < breeze]")
    assert check(files, "never-allowed") == [
        'content/sail/duties.yml:5: "Reef" can never be allowed: "wind == gale" and "wind < breeze" '
        "can't hold together. Loosen one."
    ]
    assert check(files, "implied-requirement") == []


def test_an_option_past_a_facts_range_can_never_be_allowed(check, sail):
    assert "never holds" in check(sail("requires: [2 * grit > 10]"), "never-allowed")[0]


def test_an_option_whose_benefits_exclude_each_other_is_at_best_limited(check, sail):
    benefits = ["benefits:", "  - {text: Speed, when: wind == gale}", "  - {text: Quiet, when: wind == calm}"]
    assert "at best limited" in check(sail(*benefits), "never-allowed")[0]
    benefits[2] = "  - {text: Quiet, when: wind == calm, bonus: true}"
    assert check(sail(*benefits), "never-allowed") == []


def test_an_option_that_never_fits_the_budget_can_never_be_picked(check, sail):
    budget = "{id: duties, budget: grit}"
    assert "never be picked" in check(sail("cost: 6", calculator=budget), "never-allowed")[0]
    assert check(sail("cost: 5", calculator=budget), "never-allowed") == []


def test_a_benefit_that_the_requirements_rule_out_can_never_be_had(check, sail):
    files = sail(
        "requires: [rope, wind <= breeze]", "benefits:", "  - text: Glory.", "    when: wind == gale"
    )
    (finding,) = check(files, "unreachable-benefit")
    assert finding.startswith(
        'content/sail/duties.yml:9: "Reef" can never give "Glory.": "wind == gale" '
        'can\'t hold together with "wind <= breeze".'
    )


@pytest.mark.parametrize(
    ("requires", "line", "why"),
    [
        (["wind >= breeze", "rope", "wind == gale"], 7, 'follows from "wind == gale"'),
        (["rope", "rope"], 8, 'follows from "rope"'),
        (["grit >= -3"], 7, "always holds"),
        (["rope or grit > 2", "not rope", "grit > 0"], 9, 'follows from "rope or grit > 2" and "not rope"'),
    ],
)
def test_a_requirement_that_the_others_imply_is_found(check, sail, requires, line, why):
    (finding,) = check(sail("requires:", *(f"  - {each}" for each in requires)), "implied-requirement")
    assert finding.startswith(f"content/sail/duties.yml:{line}: ")
    assert why in finding


def test_one_strict_option_doesnt_make_a_shared_requirement_needless(check, sail):
    shared = "{id: duties, requires: [wind >= breeze]}"
    assert check(sail("requires: [wind == gale]", calculator=shared), "implied-requirement") == []
    assert len(check(sail("requires: [wind != calm]", calculator=shared), "implied-requirement")) == 1


def test_a_fact_that_changes_nothing_is_found(check, sail):
    files = sail("requires: [wind == gale or (wind == gale and rope)]", "benefits: [{text: A, amount: grit}]")
    post, rope = check(files, "idle-fact")
    assert post.startswith('content/sail/book.yml:5: The fact "post" changes nothing: no rule')
    assert rope.startswith('content/sail/book.yml:8: The fact "rope" changes nothing: every answer')


def test_a_fact_matters_through_a_value_only_if_that_is_shown_or_used(check, sail):
    values = "{a: {is: grit + 1, hidden: true}, b: chance(d6 > a), c: {is: rope, hidden: true}}"
    found = check(sail(calculator=f"{{id: duties, values: {values}}}"), "idle-fact")
    assert [finding.split('"')[1] for finding in found] == ["wind", "post", "rope"]


def test_too_many_situations_are_said_to_be_so_and_fail_nothing(site, sail):
    book = "facts:\n  a: {range: [0, 1000000]}\n  b: {range: [0, 1000000]}\n"
    ran = site(sail("requires: [a * b == 999983 * 999979]", book=book)).run("check", "--strict", "--json")
    assert (ran.status, [finding["code"] for finding in ran.json["findings"]]) == (0, ["undecided"])
