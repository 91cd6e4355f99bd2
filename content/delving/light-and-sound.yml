title: Light and Sound
tags: [Core Rule]
rules:
  - name: Illumination
    category: Illumination
    definition: "How much light there is where you stand: Brilliance, Gloom or Darkness."
    rules:
      - name: Brilliance
        category: Illumination
        definition: Bright light, in which you are Exposed to Creatures that have you Observed.
      - name: Gloom
        category: Illumination
        definition: Dim light, in which you are Shrouded to Creatures that have you Observed.
      - name: Darkness
        category: Illumination
        definition: A lack of light, in which you are Veiled to Creatures that have Sight Line to you.
        text: To see in it, you need an ability to see without light.

  - name: Audibility
    category: Audibility
    definition: "How well your sounds carry: you are Unmuffled, Muffled or Inaudible."
    rules:
      - name: Unmuffled
        category: Audibility
        definition: Your sounds carry clearly.
      - name: Muffled
        category: Audibility
        definition: Your sounds carry only in part.
        text: Tests that depend on Hearing alone have Misfortune.
      - name: Inaudible
        category: Audibility
        definition: Nobody hears you or the sounds you make.

  - name: Visibility
    category: Visibility
    definition: "How well a Creature can see you: you are Exposed, Shrouded or Veiled to it."
    calculator:
      id: visibility
      title: Can it see you?
      options: []
      values:
        visibility:
          label: Visibility
          one_of:
            exposed: Exposed
            shrouded: Shrouded
            veiled: Veiled
          is: veiled if light == darkness or not sight_line else shrouded if light == gloom else exposed
        detection:
          label: Detection
          one_of:
            observed: Observed
            unobserved: Unobserved
          is: unobserved if visibility == veiled else observed
        sight_tests:
          label: Tests by Sight alone
          one_of:
            usual: As usual
            misfortune: Misfortune
            unseen: Can’t see you
          is: unseen if visibility == veiled else misfortune if visibility == shrouded else usual
      tables:
        by-light:
          title: Visibility and Detection by Illumination
          rows: light
          columns: sight_line
          values: [visibility, detection]
    rules:
      - name: Exposed
        text: >-
          To a Creature with Sight Line to you, you are Observed. To one without, you are Veiled and
          Unobserved.
      - name: Shrouded
        text: |
          To a Creature with Sight Line to you, you are Observed. To one without, you are Veiled and
          Unobserved.

          Tests that depend on Sight alone have Misfortune.
      - name: Veiled
        text: Onlookers can’t see you. You are Unobserved even to a Creature with Sight Line to you.
