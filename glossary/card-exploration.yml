- name: Deck
  category: Cards
  definition: A shuffled, face-down pile of cards. The GM has one of encounters and one of features.
- name: Hand
  category: Cards
  definition: The cards that the GM can play.
- name: Path
  category: Cards
  definition: The cards that are in play.
- name: Draw
  category: Cards
  definition: To take an encounter card into the hand.
- name: Tap
  category: Cards
  definition: To turn a card in the path sideways.
- name: Encounter
  category: Cards
  definition: A card that the GM draws and plays as your team’s activities dictate.
- name: Feature
  category: Cards
  definition: >-
    A card from the GM’s other deck, which is turned into the path when a scene starts or found when you
    scout.
