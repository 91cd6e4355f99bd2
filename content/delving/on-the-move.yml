title: On the Move
tags: [Core Rule]
rules:
  - name: Formation
    text: >-
      From front to back, the ranks are the Vanguard, the Centerguard and the Rearguard. Any number of
      Creatures can share a rank. If your party forms just two ranks, it has no Centerguard.
    rules:
      - name: Vanguard
        options:
          of: activities
          given: rank == vanguard
      - name: Centerguard
        options:
          of: activities
          given: rank == centerguard
      - name: Rearguard
        options:
          of: activities
          given: rank == rearguard

  - name: Pace
    category: Pace
    definition: How fast your party travels, which changes the time a journey takes and the Activities open to you.
    text: >-
      The GM sets the travel time from the terrain and the circumstances. From slowest to fastest, you
      travel at Careful Pace, Steady Pace or Rushed Pace.
    calculator:
      id: travel-time
      title: Travel time
      options: []
      values:
        factor:
          label: Travel time is multiplied by
          is: 2 if pace == careful else 1 if pace == steady else 1 / 2
        time:
          label: Hours the journey takes
          is: hours * factor
      tables:
        by-pace:
          title: Travel time by Pace
          rows: pace
          values: [factor]
    rules:
      - name: Careful Pace
        text: Your journey takes twice the travel time.
        options:
          of: activities
          given: pace == careful
      - name: Steady Pace
        text: Your journey takes the travel time that the GM set.
        options:
          of: activities
          given: pace == steady
      - name: Rushed Pace
        text: Your journey takes half the travel time.
        options:
          of: activities
          given: pace == rushed
