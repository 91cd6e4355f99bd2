title: Activities
tags: [Core Rule]
rules:
  - name: Activity
    category: Activity
    definition: A task that you give 10 dedicated minutes to, for the good of the whole party.
    text: >-
      One Scribe doing an Activity is enough to serve everyone. Its benefits stop as soon as you fail one
      of its requirements, change to another Activity, or complete a Rest.
    ruling: >-
      Outside any Formation, you can Infiltrate, Monitor and Socialize in full, and you can Forage for the
      Closed Shelter alone. You can’t Chart, Navigate, Scout or Track.
    calculator:
      id: activities
      title: Activities
      tables:
        by-rank-and-pace:
          title: Activities by rank and Pace
          rows: rank
          columns: pace
    rules:
      - name: Chart
        requires:
          - pace == careful
          - rank == centerguard
        benefits:
          - You find environmental Hazards before they trigger.
          - You have Fortune on Saves against the Hazards you find this way.

      - name: Forage
        requires:
          - pace <= steady
          - when: rank in [centerguard, none]
            text: Centerguard, if you are in Formation
          - foragers_kit
        benefits:
          - text: You gather one day of food and water, which holds off Hunger & Thirst.
            when: rank != none
            why: A place in Formation
          - You find a Closed Shelter for your next Rest. This needs no Formation.

      - name: Infiltrate
        text: Any rank will do. Heavy Armor or a Shield cancels the Fortune, but doesn’t forbid the Activity.
        requires:
          - pace == careful
          - cover
        benefits:
          - text: While Undetected, you have Fortune on Agility Checks to stay Undetected.
            when: not heavy_armor and not shield
            why: Neither Heavy Armor nor a Shield
          - text: While Unobserved, you have Fortune on Agility Checks to stay Unobserved or become Undetected.
            when: not heavy_armor and not shield
            why: Neither Heavy Armor nor a Shield

      - name: Monitor
        requires:
          - pace == careful
          - when: rank in [vanguard, rearguard, none]
            text: Vanguard or Rearguard, if you are in Formation
        benefits:
          - You can’t become Surprised at the next Initiative.
          - >-
            For your next Rest, you set a Short Range perimeter that warns you when Creatures enter it.
            This needs no Formation.

      - name: Navigate
        requires:
          - pace <= steady
          - rank in [vanguard, centerguard]
          - navigators_kit
        benefits:
          - You never get lost.
          - You ignore Difficult Terrain, unless it is Magical.

      - name: Scout
        own: [pace]
        requires:
          - pace == rushed
          - rank in [vanguard, rearguard]
          - alone
          - cover
          - not heavy_armor
          - not shield
        benefits:
          - You have Fortune at the next Initiative.
          - Creatures that you discover are Surprised at that Initiative.
        ruling: >-
          You are alone when nobody shares your rank. You move at Rushed Pace apart from the party, which
          keeps its own Pace.

      - name: Socialize
        text: Tell the GM what you do, or act out the scene.
        requires:
          - pace <= steady
          - when: rank in [centerguard, none]
            text: Centerguard, if you are in Formation
          - shelter >= closed
        benefits:
          - text: You gain Temporary HP equal to your Soul, at least 1.
            amount: max(1, soul)
            unit: Temporary HP

      - name: Track
        requires:
          - pace <= steady
          - rank == vanguard
          - hunters_kit
        benefits:
          - You learn your quarry’s Species, its Size, and one Immunity, Vulnerability or Resistance that it has.
          - You recognize a quarry that you already know.
