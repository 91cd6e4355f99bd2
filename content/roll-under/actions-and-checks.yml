title: Actions and Checks
rules:
  - name: Check
    category: Check
    definition: A d20 roll that succeeds if it is at or under the target number.
    text: >-
      A routine action needs no roll. A contested or hard one needs a check. You roll the same way for
      actions and for reactions.
    calculator:
      id: checks
      title: Your odds
      options: []
      values:
        tn:
          label: Target number
          is: attribute - challenge
        roll:
          label: Your d20
          is: 2d20kl1 if situation == controlled else 2d20kh1 if situation == desperate else d20
          outcomes:
            success:
              when: roll <= tn
              why: At or under the target number
            failure:
          chart: attribute
        chance:
          label: Chance of success
          is: chance(roll <= tn)
          chart: attribute
      tables:
        by-attribute:
          title: Chance of success, by attribute and situation
          rows: attribute
          columns: situation
          values: [chance]
    rules:
      - name: Target Number
        category: Check
        aliases: [TN]
        definition: "The highest roll that succeeds: the relevant attribute minus the challenge level."
        gap: The draft doesn’t give the challenge levels.
      - name: Reaction Check
        category: Check
        definition: A check whose TN is your attribute, adjusted by the challenge rating for that kind of action.
        gap: The draft has no introduction to it, and no adjustments for contested and uncontested actions.
      - name: Trait Check
        category: Check
        aliases: [Action Check]
        definition: A check for any action, such as attacking, climbing, sneaking or riding.
        text: |
          It is also called an action check. Its base TN is the trait’s key ability.

          The gamemaster may allow another trait, so that you persuade by Charm, Deceive or Reason. They
          may also allow another ability, so that you Perform on Dexterity or Intelligence. Classes add
          traits to [[Skills and Traits|the list]].
      - name: Attack Check
        category: Check
        definition: A check for a melee attack, a ranged attack or a spell.
        text: |
          Your TN is your key ability minus your opponent’s challenge rating.

          Creatures never roll to attack. You make an evasion check, or you are hit automatically.
      - name: Evasion Check
        category: Check
        definition: A check against a creature’s attack or a special effect.
        text: Your TN is your key ability minus its CR.

  - name: Situation
    category: Situation
    link: manual
    definition: "How the circumstances of an action check stand: controlled, risky or desperate."
    ruling: >-
      The draft uses one name, “challenge rating”, both for these three situations and
      for a creature’s number. We keep the two apart, and use that name for the number.
    rules:
      - name: Controlled
        category: Situation
        definition: Things favor you, so you roll with advantage.
      - name: Risky
        category: Situation
        definition: Things are even, so you roll one d20.
      - name: Desperate
        category: Situation
        definition: Things are against you, so you roll with disadvantage.

  - name: Advantage
    category: Dice
    definition: What you roll with when the [[Situation|situation]] is controlled.
    ruling: Roll two d20, and keep the lower.

  - name: Disadvantage
    category: Dice
    definition: What you roll with when the [[Situation|situation]] is desperate.
    ruling: Roll two d20, and keep the higher.
