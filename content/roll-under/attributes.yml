title: Attributes
rules:
  - name: Attribute
    category: Stat
    definition: "One of your six scores: Strength, Dexterity, Constitution, Intelligence, Wisdom and Charisma."
    gap: The draft has no introduction to attributes.
    rules:
      - name: Strength
        category: Attribute
        definition: You use it to attack and block in melee, and to resist being moved or bound.
        text: With it, you evade by blocking with a shield or a weapon, and you evade forces that move or bind you.
      - name: Dexterity
        category: Attribute
        definition: You use it to attack at range, and to evade whatever can be dodged or outmaneuvered.
        text: With it, you evade by a dodge, a parry or a maneuver.
      - name: Constitution
        category: Attribute
        definition: You use it to charge in melee, and to resist fatigue, illness, toxins and debilitation.
        text: With it, you evade fatigue, toxins and threats to your bodily health.
      - name: Intelligence
        category: Attribute
        definition: You use it to resist mental assault and mind alteration.
        text: With it, you evade those same dangers, and threats to your reason and mental health.
      - name: Wisdom
        category: Attribute
        definition: You use it to resist illusion, subterfuge and altered senses.
        text: With it, you evade illusions and threats to your perception.
      - name: Charisma
        category: Attribute
        definition: You use it to resist persuasion and loss of self-control.
        text: With it, you evade persuasion, domination, and threats to your instinct and will.

  - name: Skills and Traits
    category: Stat
    definition: The draft’s two lists of what each attribute covers, which disagree with each other.
    text: |
      A name in bold is in one list only.

      | Attribute | Skills list | Traits list |
      |---|---|---|
      | Strength | Climb, Force, **Leap** | Climb, Force, **Jump** |
      | Dexterity | Balance, Sneak, Tumble | Balance, Sneak, Tumble |
      | Constitution | **Dash**, March, Swim | March, **Run**, Swim |
      | Intelligence | Learn, Reason, **Recall** | Learn, **Lore**, Reason |
      | Wisdom | Heal, Notice, Ride | Heal, Notice, Ride |
      | Charisma | **Influence**, Perform, **Trick** | **Charm**, **Deceive**, Perform |
    gap: >-
      The two lists disagree for Strength, Constitution, Intelligence and Charisma. The draft doesn’t say
      which is right.
