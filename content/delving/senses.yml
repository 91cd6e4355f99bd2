title: Senses
tags: [Core Rule]
rules:
  - name: Detection
    category: Detection
    definition: "How well a Creature has sensed you: you are Observed, Unobserved or Undetected to it."
    rules:
      - name: Unobserved
        text: |
          A Creature that you are Unobserved to is Off Guard against you, and has Misfortune on Attacks
          at you. Effect Areas and Effect Lines still reach you.

          You count as Unobserved to any Creature that has no Sight Line to you.
      - name: Undetected
        text: >-
          While you are Undetected by a Creature, you are also Unobserved to it. It can’t make Acuity
          Checks to look for you on purpose.

  - name: Sense
    category: Sense
    definition: "A way to perceive the world: Sight, Hearing, Smell, Taste or Touch."
    text: |
      Most sensing is automatic. The GM tells you what is obvious and what is important.

      To inspect one thing with a Sense, take the Search Action. The GM asks for an Acuity Check to see
      what more you learn.
    rules:
      - name: Visual Impairment
        category: Sense
        definition: Your Sight is impaired.
        text: >-
          You have Misfortune on a Test that depends on Sight alone and bears directly on your
          particular impairment, unless you have an assistive or corrective means.
      - name: Profound Visual Impairment
        category: Sense
        definition: Your Sight is profoundly impaired.
        text: >-
          You are Blinded. If that is permanent, you may choose to use Braille, tactile sign language and
          other assistive tools.
      - name: Hearing Impairment
        category: Sense
        definition: Your Hearing is impaired.
        text: >-
          You have Misfortune on a Test that depends on Hearing alone and bears directly on your
          particular impairment, unless you have an assistive or corrective means.
      - name: Profound Hearing Impairment
        category: Sense
        definition: Your Hearing is profoundly impaired.
        text: >-
          You are Deafened. If that is permanent, you may use assistive tools, lip reading and sign
          language among them.
      - name: Olfactory Impairment
        category: Sense
        definition: Your Smell is impaired.
        text: >-
          You have Misfortune on a Test that depends on Smell alone and bears directly on your
          particular impairment, unless you have an assistive or corrective means.
      - name: Profound Olfactory Impairment
        category: Sense
        definition: Your Smell is profoundly impaired.
        text: >-
          You don’t notice odors that warn of danger, such as those of spoilage or poison.
      - name: Gustatory Impairment
        category: Sense
        definition: Your Taste is impaired.
        text: >-
          You have Misfortune on a Test that depends on Taste alone and bears directly on your
          particular impairment, unless you have an assistive or corrective means.
      - name: Profound Gustatory Impairment
        category: Sense
        definition: Your Taste is profoundly impaired.
        text: >-
          You don’t notice tastes that warn of danger, such as those of spoilage or poison.
      - name: Tactile Impairment
        category: Sense
        definition: Your Touch is impaired.
        text: >-
          You have Misfortune on a Test that depends on Touch alone and bears directly on your
          particular impairment, unless you have an assistive or corrective means.
      - name: Profound Tactile Impairment
        category: Sense
        definition: Your Touch is profoundly impaired.
        text: >-
          You don’t notice signs that warn of danger, such as pain or temperature.

  - name: Fidelity
    category: Fidelity
    definition: How much detail a Sense gives you, and how far it can change a Target’s Detection.
    rules:
      - name: High Fidelity
        category: Fidelity
        definition: The Fidelity of Sight, which gives you Targets’ exact Spaces and physical features.
        text: A Search with it is precise. It turns an Undetected or Unobserved Target into an Observed one.
      - name: Mid Fidelity
        category: Fidelity
        definition: The Fidelity of Hearing, which gives you Targets, but not their exact Spaces or fine features.
        text: A Search with it is imprecise. It turns an Undetected Target into an Unobserved one.
      - name: Low Fidelity
        category: Fidelity
        definition: The Fidelity of Taste, Touch and Smell, which give you faint clues and traces.
        text: >-
          A Search with it is vague. It only confirms a presence. Unless it is obvious, you don’t learn
          when the Target was here, whether it still is, or where it is.
