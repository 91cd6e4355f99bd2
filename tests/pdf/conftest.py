import pytest

from tests.pdf.reading import printed
from tests.sites import Folder

SAILING = {
    "content/book.yml": """
        title: Sailing
        credit: Written *at sea*.
        facts:
          wind: {label: Wind, scale: {calm: Calm, breeze: Breeze, gale: Gale}}
          post: {label: Post, one_of: {helm: Helm, rigging: Aloft}}
          grit: {label: Grit, range: [0, 9]}
    """,
    "content/duties.yml": """
        title: Duties
        rules:
          - name: Duty
            definition: What you do for one watch.
            calculator:
              id: duties
              requires:
                - when: grit >= 0
                  text: You are awake
              values:
                footing:
                  label: Footing
                  is: chance(2d6 + grit >= 7)
            rules:
              - name: Reef
                category: Task
                tags: [Risky]
                text: Spend Nerve to shorten sail. With no Nerve left, you are Soaked.
                requires: [wind >= breeze, post == rigging]
                benefits:
                  - The mast holds.
                  - text: Gain Nerve.
                    when: wind == gale
                    amount: 1d4 + grit
                    bonus: true
                ruling: One hand is enough.
                gap: Nobody says how long it takes.
              - name: Steer
                category: Task
                text: It costs no Nerve.
                requires: [post == helm]
          - name: Mast
            options:
              of: duties
              given: post == rigging
    """,
    "glossary/terms.yml": """
        - name: Nerve
          definition: How much fright you can take.
          aliases: [Pluck]
        - name: Soaked
          category: Condition
          definition: Wet through, and short of Nerve.
    """,
}


def table(columns, rows):
    lines = [[f"head{x}" for x in range(columns)], ["-"] * columns]
    lines += [[f"r{y}c{x}z" for x in range(columns)] for y in range(rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


@pytest.fixture
def sailing(site):
    return site(SAILING)


@pytest.fixture(scope="session")
def book(tmp_path_factory):
    return printed(Folder(tmp_path_factory.mktemp("sailing")).configure().write(SAILING))
