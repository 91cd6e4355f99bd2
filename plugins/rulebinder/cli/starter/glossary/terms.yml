# yaml-language-server: $schema=../.schemas/glossary.json
- name: Courier
  definition: Your character, who carries one letter and one Lantern.

- name: Wits
  definition: How well a Courier reads the marsh, from 0 to 3.
  category: Stat

- name: Lantern
  definition: While lit, it shows the way and burns 1 Oil an hour. It also draws Wisps.
  category: Gear
  fields: {cost: 5, weight: 2}

- name: Oil
  definition: Fuel for a Lantern. You set out with 4.
  category: Gear
  fields: {cost: 1, weight: 1}

- name: Mire
  definition: Deep mud. If you Wade through it, water spoils 1 Oil.
  category: Ground

- name: Wisp
  definition: "A false light. Each one that finds you costs an hour: you follow it in a circle."
  category: Danger
  aliases: [Marsh Light]
