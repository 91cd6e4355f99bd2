"""A small book with entries, plain pages and a calculator, for the tests of search."""

import json

from tests.games import SAIL

PADDING = "Ships are made of oak, and so are their boats.\n\n" * 40
SHIPS = SAIL | {
    "content/sail/weather.md": f"""
# Weather

## Storms

### Lightning

{PADDING}A bolt that strikes the mast splits it from top to bottom. Nobody is hurt by that.

| Roll | Omen |
|---|---|
| 1 | An albatross follows you |

### Treasure {{ data-search-exclude }}

The doubloons lie under the palm.
""",
    "content/book.yml": "categories:\n  Ship:\n    fields: {tons: number, wood: choice, rigs: list, armed: yes-no}",
    "glossary/main.yml": """
- {name: Wren, category: Ship, fields: {tons: 1/2, wood: Pine, rigs: [Lug]}}
- {name: Heron, category: Ship, fields: {tons: 30, wood: Oak, rigs: [Lug, Square Topsail]}}
- {name: Osprey, category: Ship, fields: {tons: 30, wood: Very Old Oak, rigs: [Gaff (high)], armed: yes}}
- {name: Gaff, definition: A spar.}
""",
    "content/sail/secret.md": "---\nsearch:\n  exclude: true\n---\n# Mutiny\n\nThe cook has a pistol.",
    "glossary/sail/more.yml": f"""
- name: Drowning
  definition: You are under water with no air.
  text: You can hold your breath for three rounds. After that you lose a Nerve Point each round.
  category: Hazard
- name: Falling
  definition: From the Rigging, you take a wound for each yard.
  category: Hazard
- name: Scurvy
  definition: A sickness of long voyages, which a lime cures.
  keywords: [bad teeth, vitamins]
- name: Cargo
  definition: The goods that you carry in the hold. A breath of air keeps them dry.
- name: Sea Law
  definition: What the captain says.
  text: {json.dumps(PADDING + "Deserters are marooned on an island.")}
""",
}
EXTENSIONS = ["attr_list"]
# What is typed, with the filters that it stands for.
FILTERED = {
    "tons 30": "tons=30",
    "30 ton lug ships?": "tons=30&rigs=lug",
    "which ships are oak": "wood=oak",
    "very old oak": "wood=very-old-oak",
    "oak or pine": "wood=oak,pine",
    "Tons: 1/2": "tons=1/2",
    "0.5-30 tons, square topsails": "tons=0.5..30&rigs=square-topsail",
    "armed gaff": "armed=yes&rigs=gaff",
    "ships": "",
}
NOT_FILTERED = ["tons", "30", "tons 7", "oak boats", '"oak"', "wood", "30 oak"]
