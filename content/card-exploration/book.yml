title: Card Exploration
credit: >-
  An unofficial restatement of part of someone else’s game: the “Exploration” page of a card-driven
  game. Its author is unknown.
match: any-case
repeat: first
words:
  benefits: Outcomes

facts:
  team:
    label: Team size
    range: [1, 6]
    fixed: true
  attribute:
    label: Attribute
    range: [0, 5]
    fixed: true
  time:
    label: Time
    range: [0, 10]
    fixed: true
  hand_empty:
    label: The GM’s hand is empty
    fixed: true
  scouted:
    label: Already scouted this travel
    words:
      no: Not yet scouted this travel
      to:
        no: Travel first
  rest_run:
    label: Rests passed minus rests failed, in this run
    range: [-5, 5]
    fixed: true

print:
  subtitle: Scenes, decks and team rolls
  accent: "#1f6b5c"
  sheet: [Roll, Activity, Scene, activities/by-time, activities/by-attribute, Cards]
  cards: [Activity]
