title: Activities
rules:
  - name: Activity
    category: Roll
    definition: A long effort by the whole team, such as climbing a hill, searching a cave or making camp.
    text: >-
      Each of you rolls d10 + the activity’s attribute, and you all face the same difficulty. If half or
      more of you reach it, the team passes as one. Otherwise the team fails.
    calculator:
      id: activities
      title: Activities
      rolls:
        GM: d10
      values:
        team_roll:
          label: Members who reach the difficulty
          is: count(team, d10 + attribute >= time + GM)
          outcomes:
            pass:
              when: 2 * team_roll >= team
              why: Half or more of you reach the difficulty
            fail:
        chance:
          label: Chance to pass a roll with no modifier
          is: chance(2 * team_roll >= team)
          chart: attribute
        rest_chance:
          label: Chance to pass a Rest roll in this run
          is: chance(2 * count(team, d10 + attribute >= time + GM + rest_run) >= team)
          when: rest_run != 0 and not hand_empty
          chart: rest_run
        automatic:
          label: Travel and Rest pass automatically
          is: hand_empty
      tables:
        by-attribute:
          title: Chance to pass, by team size and attribute
          rows: team
          columns: attribute
          values: [chance]
          given:
            time: 3
        by-time:
          title: Chance to pass, by Time and attribute
          rows: time
          columns: attribute
          values: [chance]
          given:
            team: 4
    rules:
      - name: Travel
        category: Activity
        tags: [DEXT]
        definition: Your team moves on by any means, vehicles and mounts included.
        text: Roll DEXT. The scene advances once you have traveled as many times as the [[Size]].
        benefits:
          - "**Pass:** You make safe progress, and the GM draws an encounter."
          - text: >-
              **Fail:** An encounter spots you. In combat, your team enters the arena first. Then the
              encounter enters, and acts first.
            when: not hand_empty
            why: A card in the GM’s hand
            risk: true
          - text: You pass without a roll.
            when: hand_empty
            bonus: true

      - name: Scout
        category: Activity
        tags: [PERC]
        definition: Your team looks ahead for an encounter or a feature, which you may then avoid.
        text: Roll PERC. You can scout once per travel, whether you pass or fail.
        requires:
          - not scouted
        benefits:
          - >-
            **Pass:** Choose an encounter or a feature. The GM plays it [[Tap|tapped]]: an encounter from
            their hand, or a feature from the top of its deck. Then choose whether to engage. In combat, the
            encounter enters the arena first. Then your team enters, and acts first.
          - text: "**Fail:** You find nothing."
            risk: true

      - name: Rest
        category: Activity
        tags: [WILL]
        definition: Your team makes camp to recover stamina.
        text: >-
          Roll WILL. When you rest again straight after a rest, the difficulty is 1 higher if you passed,
          and 1 lower if you failed.
        benefits:
          - "**Pass:** You recover, and may eat and drink. The GM draws an encounter."
          - text: "**Fail:** An encounter interrupts you. Combat starts as it does after a failed travel."
            when: not hand_empty
            why: A card in the GM’s hand
            risk: true
          - text: You pass without a roll.
            when: hand_empty
            bonus: true
        ruling: The modifiers add up over a run of rests.
        gap: The game doesn’t say what a rest restores.

  - name: Difficulty
    category: Roll
    definition: "The number that you must reach in an activity: [[Time]] + the GM’s d10."
    rules:
      - name: Time
        category: Roll
        link: manual
        definition: The number that is added to the GM’s d10 to make the difficulty.
        gap: The game doesn’t say what Time is.

  - name: Size
    category: Scene
    link: manual
    definition: The number of travels after which the scene advances.
    gap: The game doesn’t say what Size is.
