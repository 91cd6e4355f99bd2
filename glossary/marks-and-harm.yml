- name: Pressure Die
  aliases: [Pressure Dice, +1p]
  category: Dice
  definition: A die that a mark or a condition adds to your roll.
- name: Endurance
  category: Dice
  definition: One of the two dice pools that you roll for harm. The other is Morale.
- name: Morale
  category: Dice
  definition: One of the two dice pools that you roll for harm. The other is Endurance.

- name: Take a Mark
  category: Action
  definition: While downed, you accept a mark to push yourself and act, with +1d.
- name: Provide Assistance
  category: Action
  definition: What someone else does to let you act while you are downed.

- name: Game Moderator
  category: Table
  definition: The person who runs the game, and may spend Tension Tokens.
- name: Tension Token
  category: Table
  definition: What the Game Moderator spends to set off some or all of a condition’s pool.
