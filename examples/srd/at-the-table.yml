title: At the Table
rules:
  - name: Spells Open to You
    link: manual
    text: Set your class and what you have left. It lists the spells of your class, whether or not you prepared them.
    calculator:
      id: casting
      title: What can I cast now?
      options: {category: Spell}
      requires:
        - class in classes
        - level <= slot
        - not (silenced and v in components)
        - not (hands_full and (s in components or m in components))
        - not (concentrating and concentration)
  - name: Odds of an Attack
    link: manual
    text: Set your bonus and the target's Armor Class to see how an Attack Roll is likely to go.
    calculator:
      id: attack
      title: Will I hit?
      rolls:
        die: 2d20kh1 if edge == better else 2d20kl1 if edge == worse else d20
      values:
        result:
          label: Result
          outcomes:
            critical: {label: Critical Hit, when: die == 20, why: The die shows 20}
            hit: {when: die > 1 and die + bonus >= target, why: The total reaches the number}
            miss: {label: Miss}
