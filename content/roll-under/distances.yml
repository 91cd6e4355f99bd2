title: Distances
rules:
  - name: Distance
    category: Distance
    definition: >-
      How far away something is. From nearest to farthest: [[Self]], [[Reach]], [[Outreach]], [[Close]],
      [[Near]], [[Distant]] and [[Remote]].
    # These names are everyday words, so they link only by hand.
    rules:
      - name: Self
        category: Distance
        link: manual
        definition: The first and nearest distance.
        gap: The draft doesn’t say how far this is.
      - name: Reach
        category: Distance
        link: manual
        definition: A few steps, or about 10 feet, which is where fighting happens.
      - name: Outreach
        category: Distance
        link: manual
        definition: The distance after [[Reach]] and before [[Close]].
        gap: The draft doesn’t say how far this is.
      - name: Close
        category: Distance
        link: manual
        definition: As far as you go in one move action.
      - name: Near
        category: Distance
        link: manual
        definition: The distance after [[Close]] and before [[Distant]].
        gap: The draft doesn’t say how far this is.
      - name: Distant
        category: Distance
        link: manual
        definition: The distance after [[Near]] and before [[Remote]].
        gap: The draft doesn’t say how far this is.
      - name: Remote
        category: Distance
        link: manual
        definition: The last and farthest distance.
        gap: The draft doesn’t say how far this is.
