"""A small book of records, and a seeded one of any size."""

import csv
import io
import random

BOOK = """
categories:
  Charm:
    fields:
      circle: number
      school: choice
      casters: list
      reach: {type: text, label: Range}
      rite: yes-no
"""
CHARMS = {
    "content/book.yml": BOOK + "glossary:\n  - {page: charms.md, level: 2, category: Charm}\n",
    "content/charms.md": """
        # Charms

        ## Sea Fog

        **Circle:** 2

        **School:** Storm

        **Casters:** Bard, Witch

        **Range:** 60 feet

        **Note:** Cold.

        Everyone aboard is Soaked.

        **Range:** is halved at night, but this is prose.

        ## Spark

        - **Circle** 1/2
        - **School** Flame
        - **Casters** Witch (coven only)
        - **Range** Touch
        - **Rite** yes

        Lights a wick.

        ## Squall

        **Circle:** 3 **School:** Storm **Casters:** Bard **Range:** 160 feet

        Leaves you Soaked.

        ## =Odd &lt;b&gt; "One"

        **Range:** @home

        Has no circle.
    """,
    "glossary/terms.yml": "- {name: Soaked, definition: Wet through.}\n- {name: Dry, definition: Not wet.}",
}

SCHOOLS = ["Storm", "Flame", "Deep Sea", "Écume", "Буря", "★", "Stone (old)", "Stone"]
CASTERS = ["Bard", "Witch", "Priest", "Sea’s Child", "Witch (coven only)", "Seer"]
REACHES = ["Touch", "60 feet", "160 feet", "Self, or 5 feet", "Très loin", "遠くの海"]
CIRCLES = ["0", "1/4", "0.5", "-1", "1", "2 (or 3)", "3", "5", "9", "1,200"]
STATES = ["Soaked", "Frozen", "Blinded", "Becalmed", "Cursed", "Dazed"]


def many_charms(count):
    """Every kind of value, and some missing. Each charm mentions a few states and other charms."""
    rng = random.Random(count)
    syllables = [a + b for a in "bdfgklmnprstvz" for b in ("a", "e", "i", "o", "u", "ar", "en", "ol")]
    names = set()
    while len(names) < count:
        names.add(" ".join("".join(rng.choices(syllables, k=rng.randint(2, 3))).title() for _ in range(2)))
    names = sorted(names)
    rows = [["name", "definition", "category", "tags", "circle", "school", "casters", "reach", "rite"]]
    for name in names:
        text = f"Leaves you {' and '.join(rng.sample(STATES, 2))}, as do {', '.join(rng.sample(names, 3))}."
        casters = ", ".join(rng.sample(CASTERS, rng.randint(1, 3)))
        values = [
            rng.choice(CIRCLES),
            rng.choice(SCHOOLS),
            casters,
            rng.choice(REACHES),
            rng.choice(["yes", "no"]),
        ]
        rows.append(
            [name, text, "Charm", rng.choice(["", "Rare"]), *(v * (rng.random() > 0.1) for v in values)]
        )
    csv.writer(sheet := io.StringIO()).writerows(rows)
    return {
        "content/book.yml": BOOK,
        "content/index.md": "# Home",
        "glossary/charms.csv": sheet.getvalue().encode(),
        "glossary/states.yml": "".join(f"- {{name: {state}, definition: A state.}}\n" for state in STATES),
    }


FACTS = """
facts:
  calling: {one_of: [bard, witch]}
  highest_circle: {range: [0, 5], default: 1}
  learned: {scale: {first: Flame, storm: Storm}}
  hurried: Hurried
"""


def casting(files, *requires):
    """The book with a calculator whose options are its charms."""
    lines = [
        "rules:",
        "  - name: Casting",
        "    calculator:",
        "      id: casting",
        "      options: {category: Charm}",
    ]
    lines += ["      requires:", *(f"        - {each}" for each in requires)]
    return files | {
        "content/book.yml": files["content/book.yml"] + FACTS,
        "content/casting.yml": "\n".join(lines),
    }
