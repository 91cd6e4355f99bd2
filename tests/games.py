"""A small game that uses most of the format."""

SAIL = {
    "content/index.md": "# Home\n\nSee [the duties](sail/duties.yml#reef).",
    "content/sail/index.md": "# Sailing\n\n## Gear\n\nMind the wind. Bring a Rope. Keep your NP up.",
    "content/sail/book.yml": """
        title: Sailing
        credit: By the crew.
        facts:
          wind:
            label: Wind
            scale: {calm: Calm, breeze: Breeze, gale: Gale}
          post:
            label: Post
            one_of: {helm: Helm, rigging: Rigging}
          rope:
            label: Rope
          grit:
            label: Grit
            range: [-3, 5]
            fixed: true
        """,
    "content/sail/duties.yml": """
        title: Duties
        rules:
          - name: Duty
            text: What you do aboard for one watch.
            calculator:
              id: duties
              values:
                knots:
                  label: Knots
                  is: 2 + grit if wind >= breeze else 0
                footing:
                  label: Chance to keep your feet
                  is: chance(2d6 + grit >= 8)
              tables:
                by-wind: {rows: wind, values: knots}
            rules:
              - name: Reef
                definition: Shorten sail.
                text: Haul it in.
                requires:
                  - wind >= breeze
                  - when: post == rigging and rope
                    text: In the Rigging, with a Rope
                benefits:
                  - The mast holds.
                  - text: Gain Nerve Points.
                    when: wind == gale
                    amount: max(1, grit)
                ruling: One sail at a time.
                gap: How long it takes.
          - name: Rigging
            text: Where you Reef.
            options:
              of: duties
              given: post == rigging
        """,
    "glossary/sail.yml": """
        - name: Nerve Point
          definition: How much fright you can take.
          category: Stat
          aliases: [NP]
          tags: [Tier 1]
          id: nerve
          was: [courage]
        - name: Rope
          definition: Hemp. Losing it costs a Nerve Point.
          category: Gear
        """,
}
