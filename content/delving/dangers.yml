title: Dangers
tags: [Core Rule]
rules:
  - name: Falling
    category: Rule
    definition: When you fall, you drop at most Long Range each Round.
    text: |
      If you take Damage from the fall, you are left Prone.

      Two things safeguard you: a Climber’s Kit while you are Climbing, and Fall Arrest once a fall is
      under way.
    gap: The game doesn’t say how much Damage a fall deals.

  - name: Holding Your Breath
    category: Rule
    definition: You can go without air for a time that depends on your Body, and on whether Rounds are tracked.
    text: |
      - **While Rounds aren’t tracked,** you last 5 + Body minutes.
      - **While Rounds are tracked,** you last 2 + Body Rounds, at least 1. Each time you take Damage, you
        lose 1 Round.
      - **If tracking starts midway,** the minutes you have left turn into Rounds, up to your limit in Rounds.

      When you run out of breath, make the Save that goes with how time is being tracked.
    ruling: Each minute you have left turns into one Round.
    gap: The game doesn’t give the Saves for running out of breath.
    calculator:
      id: breath
      title: How long can you last?
      values:
        minutes:
          label: Limit in minutes
          is: max(0, 5 + body)
        rounds:
          label: Limit in Rounds
          is: max(1, 2 + body)
        minutes_left:
          label: Minutes left
          is: max(0, minutes - minutes_held)
          when: minutes_held > 0
        rounds_at_start:
          is: min(minutes_left, rounds) if minutes_held > 0 else rounds
          hidden: true
        rounds_left:
          label: Rounds left
          is: max(0, rounds_at_start - rounds_held - hits)

  - name: Hunger & Thirst
    text: |
      Count each 24 hours on short supplies: every one adds 1 Fatigue. You stay clear of it by getting a whole
      day’s food and drink, whether from Rations, a Canteen or anything else.

      At a table where the GM keeps no tally of food and water, skip this rule.
