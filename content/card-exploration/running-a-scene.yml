title: Running a Scene
rules:
  - name: Scene
    category: Scene
    definition: "A stretch of exploration, which the GM runs from two decks: one of encounters and one of features."
    gap: The game’s Guide section is missing.
    rules:
      - name: Starting a Scene
        category: Scene
        definition: The GM turns feature cards into the path until a terrain appears.
        text: Then the GM draws up to a secret hand of 5.
      - name: During a Scene
        category: Scene
        definition: The GM draws and plays encounter cards as your team’s activities dictate.
        text: When a card in the path stops mattering, as a beaten encounter does, the GM taps it.
      - name: Ending a Scene
        category: Scene
        definition: The GM shuffles the whole path back into the decks.
        text: The GM may shuffle back any cards from their hand as well.
