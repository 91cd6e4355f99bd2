title: At the Table
rules:
  - name: Odds of a Save
    link: manual
    text: Set the Attribute that is being tested.
    calculator:
      id: save
      title: Will I make it?
      values:
        save:
          label: Save
          is: d20
          outcomes:
            made: {when: save <= score, why: The die is no higher than the Attribute}
            failed: {label: Failed}
  - name: Odds of a Blow
    link: manual
    text: Set the weapon's die, and what protects the target.
    calculator:
      id: blow
      title: How hard does it land?
      rolls:
        hit: d4 if die == small else d6 if die == light else d8 if die == medium else d10 if die == heavy else d12
      values:
        blow:
          label: Blow
          is: max(hit - worn, 0)
          outcomes:
            through: {label: Past HP, when: blow > protection, why: More than the HP that is left, text: The rest comes off STR.}
            exact: {label: Exactly to 0 HP, when: blow == protection and blow > 0, why: Just the HP that is left, text: A player character takes a Scar.}
            held: {label: HP holds}
