# yaml-language-server: $schema=../.schemas/chapter.json
title: Moves
rules:
  - name: Move
    category: Rule
    text: |
      What a Courier does for one hour. To keep your way, roll 2d6 and add your Wits, and 2 more
      if your Lantern is lit. On 8 or more, you do. If not, you stray into the Mire.
    calculator:  # The rules under this one are its options.
      id: moves
      title: What can I do this hour?
      values:
        way:
          label: Chance to keep your way
          is: chance(2d6 + wits + (2 if lantern else 0) >= 8)
    rules:
      - name: Dash
        category: Move
        text: Run while you can see where your feet fall.
        requires:
          - ground == causeway
          - lantern
        benefits:
          - text: Cover ground.
            amount: 3 + wits
            unit: miles
      - name: Wade
        category: Move
        text: Feel your way forward. A Courier can always Wade.
        benefits:
          - Cover one mile.
          - text: Your Oil stays dry.
            when: ground >= reeds
      - name: Lie Low
        category: Move
        text: Wait in the dark until the Wisps have passed.
        requires:
          - ground <= reeds
          - not lantern
        benefits:
          - No Wisp finds you this hour.
