- name: Challenge Rating
  aliases: [CR]
  category: Stat
  definition: >-
    A creature’s number, which you subtract for an attack check or an evasion check. It is not the
    [[Situation|situation]] of a check, which the draft calls by the same name.
- name: Key Ability
  category: Stat
  definition: The attribute from which the TN of a trait check, an attack check or an evasion check starts.

- name: Gamemaster
  category: Table
  definition: The person who frames the scenes, and moves play between them.
