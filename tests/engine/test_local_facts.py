"""A calculator's own label and default for a fact of its book."""

import pytest


def book(site, facts):
    rules = f"""
        rules:
          - name: Hire
            calculator:
              facts: {facts}
              values: {{wage: crew * 2}}
          - name: Feed
            calculator:
              values: {{meals: crew * 3}}
        """
    return site({"content/book.yml": "facts:\n  crew: {range: [1, 9]}", "content/crew.yml": rules})


def test_they_hold_in_that_calculator_alone(site):
    folder = book(site, "{crew: {label: New crew, default: 4}}")
    assert folder.run("ask", "main/hire").out.startswith("Hire (New crew: 4)")
    assert folder.run("ask", "main/feed").out.startswith("Feed (Crew: 1)")


@pytest.mark.parametrize(
    ("facts", "message"),
    [("{crow: New crew}", '"crow" is not a fact. Did you mean "crew"?'), ("{crew: {default: 12}}", "12")],
)
def test_a_mistake_is_named_with_its_line(site, facts, message):
    result = book(site, facts).run("ask", "main/hire")
    assert "content/crew.yml:" in result.err
    assert message in result.err
