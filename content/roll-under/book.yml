title: Roll-Under Gameplay
credit: >-
  An unofficial restatement of part of someone else’s game: the “Gameplay” page of an unfinished d20
  roll-under game. Its author is unknown.
match: any-case
repeat: first
# A reaction's challenge rating is neither a creature's number nor one of the three situations.
never: [challenge rating for that kind of action]

facts:
  attribute:
    label: Attribute
    range: [1, 20]
  challenge:
    label: Challenge
    range: [0, 10]
  situation:
    label: Situation
    one_of:
      controlled: Controlled
      risky: Risky
      desperate: Desperate

print:
  subtitle: An unfinished draft, with its gaps shown
  accent: "#24548a"
  sheet: [Check, checks/by-attribute, Situation, Dice, Attribute, Skills and Traits, Distance]
  cards: [Check, Attribute]
