title: Scenes and Rounds
rules:
  - name: Scene
    category: Scene
    definition: "A stretch of play of one of three kinds: adventuring, an encounter or downtime."
    text: The gamemaster frames each scene and moves from one to the next, often on a cue from you.
    rules:
      - name: Adventuring
        category: Scene
        definition: A scene in which you delve, explore, investigate, scrutinize or travel.
      - name: Encounter
        category: Scene
        definition: A scene in which you fight or deal with characters, monsters or other beings.
      - name: Downtime
        category: Scene
        definition: A scene between adventures, in which you carouse, craft, research or train.

  - name: Round
    category: Time
    definition: A part of a scene in which each character takes one turn.
    text: |
      A scene may be split into rounds. When everyone has had a turn, a new round starts, and so on until
      the scene ends.

      In an encounter, a round lasts about 6 seconds, so 10 make a minute. Elsewhere it lasts minutes,
      hours, days or more, as the gamemaster says.
    rules:
      - name: Initiative
        category: Time
        definition: Sets the order of turns in a round.
        gap: The draft doesn’t say how initiative is decided.
