title: Downtime and Advancement
credit: >-
  An unofficial restatement of part of someone else’s game: the mechanics of one page of Daggerheart
  (Darrington Press; © Critical Role, LLC). Its SRD is under the Darrington Press Community Gaming
  License. Read that license before you host this book in public.
match: any-case
repeat: first

facts:
  rest:
    label: Rest
    one_of:
      short: Short Rest
      long: Long Rest
    words:
      to:
        short: Take a Short Rest
        long: Take a Long Rest
  short_rests:
    label: Short Rests since your last Long Rest
    range: [0, 3]
    fixed: true
  interrupted:
    label: Interrupted
    fixed: true
    words:
      no: Not interrupted
  level:
    label: Level
    range: [1, 10]
    fixed: true
  with_ally:
    label: Preparing with an ally
  party:
    label: Player characters
    range: [1, 12]
    fixed: true
  subclass_upgraded:
    label: Subclass upgraded in this tier
    fixed: true
    words:
      no: No Upgraded Subclass Card in this tier

print:
  subtitle: Rests, downtime moves and levels
  accent: "#4b3f8f"
  sheet: [Short Rest, Long Rest, moves/by-rest, Move, Refreshing, level-up/by-level, Leveling, Advancement]
  cards: [Move, Advancement]
