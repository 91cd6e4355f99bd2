title: Conditions
rules:
  - name: Condition
    category: Condition
    aliases: [Status Effect]
    definition: A hindrance that bites in particular situations of the story.
    text: |
      Each condition or status effect has a dice pool of its own. The size of that pool is the number of
      dice in its effect, which is one of these:

      - You drop that many dice from a related pool.
      - You roll that many dice of a related pool.
      - You add that many pressure dice.

      The Game Moderator may spend a Tension Token to set off some or all of a condition’s pool.
    rules:
      - name: Clearing a Condition
        category: Condition
        definition: You act in the story to be rid of a condition.
        text: |
          - **On a success,** roll its pool.
          - **On a critical success,** drop one die from its pool first, and roll the rest.

          When its pool is empty, the condition is gone.
        ruling: A condition’s pool loses each die that shows 6, 7 or 8, like your other pools.
      - name: Bleeding Out
        category: Condition
        tags: [Example]
        definition: A condition with a pool of 2.
        text: A complication from physical exertion may make you roll 2 Endurance dice.
