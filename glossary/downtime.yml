- name: Hit Point
  category: Resource
  definition: What you clear with Tend to Wounds or Tend to All Wounds.
- name: Stress
  category: Resource
  definition: What you clear with Clear Stress or Clear All Stress.
- name: Armor Slot
  category: Resource
  definition: What you clear with Repair Armor or Repair All Armor.
- name: Hope
  category: Resource
  definition: What you gain when you Prepare.
- name: Fear
  category: Resource
  definition: What the GM gains when the party takes a short rest or a long rest.

- name: Domain Card
  category: Cards
  definition: A card that you keep in your loadout or your vault. You take a new one at each level.
- name: Loadout
  category: Cards
  definition: >-
    One of the two places for your domain cards. You may swap cards with your vault before you choose
    downtime moves.
- name: Vault
  category: Cards
  definition: >-
    One of the two places for your domain cards. You may swap cards with your loadout before you choose
    downtime moves.

- name: Progress Countdown
  category: Countdown
  definition: Tracks how far you have come when you Work on a Project.
- name: Long-Term Countdown
  category: Countdown
  definition: A countdown that the GM may advance at a long rest.
