title: Resting
rules:
  - name: Downtime
    category: Rest
    definition: The party stops to recover, and each of you takes two downtime moves.
    text: Before you choose your moves, you may swap domain cards between your loadout and your vault.
    rules:
      - name: Short Rest
        category: Rest
        definition: Downtime of about an hour.
        text: |
          After three short rests, your next rest has to be a long rest. If a short rest is interrupted,
          you get nothing from it.

          The GM gains 1d4 Fear.
      - name: Long Rest
        category: Rest
        definition: Downtime of a few hours in camp.
        text: |
          If a long rest is interrupted, you get the benefits of a short rest instead.

          The GM gains Fear equal to 1d4 + the number of player characters, and may advance a long-term
          countdown.

  - name: Downtime Move
    category: Rest
    definition: One of the two things that you do during a rest.
    ruling: You may take the same move twice. The game’s SRD agrees.
    gap: >-
      The game doesn’t say whether an interruption changes the GM’s Fear. The calculator shows it for the
      rest that you set out to take.
    calculator:
      id: moves
      title: Downtime moves
      budget:
        label: Moves
        limit: 2
        times: 2
      values:
        tier:
          label: Tier
          is: 1 if level == 1 else 2 if level <= 4 else 3 if level <= 7 else 4
        hope:
          label: 1 or 2
          is: 2 if with_ally else 1
          hidden: true
        fear:
          label: The GM gains
          amount: 1d4 + party if rest == long else 1d4
          unit: Fear
      tables:
        by-rest:
          title: Downtime moves by rest
          rows: rest
          columns: interrupted
          given:
            short_rests: 0
    rules:
      - name: Tend to Wounds
        category: Move
        definition: You clear some Hit Points, your own or an ally’s.
        instead: Tend to All Wounds
        requires: &short
          - when: rest == short or interrupted
            text: A Short Rest, or an interrupted Long Rest
          - &unbroken
            when: rest == long or not interrupted
            text: "For a Short Rest: not interrupted"
          - &not_a_fourth
            when: rest == long or short_rests < 3
            text: "For a Short Rest: fewer than three since your last Long Rest"
        benefits:
          - text: Clear Hit Points for yourself or an ally.
            amount: 1d4 + tier
            unit: Hit Points
      - name: Clear Stress
        category: Move
        definition: You clear some of your Stress.
        instead: Clear All Stress
        requires: *short
        benefits:
          - text: Clear your own Stress.
            amount: 1d4 + tier
            unit: Stress
      - name: Repair Armor
        category: Move
        definition: You clear some Armor Slots, your own or an ally’s.
        instead: Repair All Armor
        requires: *short
        benefits:
          - text: Clear Armor Slots for yourself or an ally.
            amount: 1d4 + tier
            unit: Armor Slots
      - name: Prepare
        category: Move
        definition: You gain Hope, in either kind of rest.
        requires: [*unbroken, *not_a_fourth]
        benefits:
          - text: Gain 1 Hope. If you do this with one or more of the party, each of you gains 2 instead.
            amount: hope
            unit: Hope
      - name: Tend to All Wounds
        category: Move
        definition: You clear every Hit Point, your own or an ally’s.
        requires: &long
          - rest == long
          - not interrupted
        benefits:
          - Clear all Hit Points for yourself or an ally.
      - name: Clear All Stress
        category: Move
        definition: You clear all of your Stress.
        requires: *long
        benefits:
          - Clear all your own Stress.
      - name: Repair All Armor
        category: Move
        definition: You clear every Armor Slot, your own or an ally’s.
        requires: *long
        benefits:
          - Clear all Armor Slots for yourself or an ally.
      - name: Work on a Project
        category: Move
        definition: You spend part of a long rest on a project.
        requires: *long
        benefits:
          - Start a project, or go on with one. A progress countdown tracks it.

  - name: Refreshing
    category: Rest
    definition: A feature’s wording tells you when it refreshes or ends.
    text: |
      | If the feature says | That means |
      |---|---|
      | “per rest” or “until your next rest” | A short rest or a long rest |
      | “per long rest” | A long rest only |
      | “once per session” | The next session; no rest refreshes it |
