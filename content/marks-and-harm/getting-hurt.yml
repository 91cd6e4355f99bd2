title: Getting Hurt
rules:
  - name: Notation
    category: Dice
    link: manual
    definition: +1p adds a pressure die to your roll, and +1d adds a die.
    gap: The game doesn’t say how ordinary rolls and pressure dice work.

  - name: Mark
    category: Damage
    definition: Light damage that hinders one attribute for a while.
    text: |
      When you roll that attribute, take +1p for each mark on it. Then clear one of those marks.

      A third mark on one attribute becomes harm. When a scene starts, you may clear all your marks.

  - name: Harm
    category: Damage
    definition: Damage that makes you roll your Endurance pool or your Morale pool, whichever suits the story.
    text: Each die that shows 6, 7 or 8 leaves the pool. If either pool is empty, you are downed.
    calculator:
      id: harm
      title: Your next harm
      options: []
      values:
        standing:
          label: Right now you are
          one_of:
            up: Not downed
            down: Downed
          is: down if pool == 0 or other_pool_empty else up
        new_mark:
          label: A new mark counts as
          one_of:
            mark: Mark
            harm: Harm
          is: harm if marks == 2 else mark
        harm_roll:
          label: Dice that show 6 or more
          is: count(pool(pool, d8) >= 6)
          when: pool > 0
          outcomes:
            unscathed:
              when: harm_roll == 0
              why: No die shows 6, 7 or 8
              text: You keep every die.
            hurt:
              when: harm_roll < pool
              why: Some dice do, but not all
              text: Some dice leave the pool.
            emptied:
              text: The pool is empty, and you are downed.
        dice_lost:
          label: Dice you lose
          amount: count(pool, d8 >= 6)
          when: pool > 0
        keeps_all:
          label: Chance to keep every die
          is: chance(count(pool, d8 >= 6) == 0)
          when: pool > 0
        loses_one:
          label: Chance to lose exactly one
          is: chance(count(pool, d8 >= 6) == 1)
          when: pool > 0
        downed:
          label: Chance to end up downed
          is: 1 if other_pool_empty else chance(count(pool, d8 >= 6) == pool)
        retires:
          label: Chance that your career ends
          is: chance(2d8kl1 <= 5) if pool == 0 else 0
      tables:
        by-pool:
          title: The odds of one harm, by pool
          rows: pool
          values: [keeps_all, loses_one, downed, retires]
    rules:
      - name: Rolling an Empty Pool
        category: Damage
        definition: If you are made to roll an empty pool, roll 2d8 and keep the lower.
        text: On 1 to 5, your character’s career ends by one of the Character Retirement options.
      - name: Character Retirement
        category: Damage
        definition: The ways in which a character’s career can end.
        gap: The game doesn’t list the options.
      - name: Recovering Dice
        category: Damage
        definition: When a scene starts, you may take back one die in each pool.
        text: After a long break of days or weeks, you take back all of them.

  - name: Downed
    category: Damage
    definition: Your Endurance pool or your Morale pool is empty.
    text: To act, you must either Take a Mark to push yourself (+1d), or get someone to Provide Assistance.
