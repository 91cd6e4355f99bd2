format: 1
title: The Rulebinder manual
glossary:
  - {page: vocabulary.md, level: 2}
repeat: first
dice: false # The manual's dice are examples of notation.
never: [code page, sheet or cards, sheets and cards, sheet or on cards, deck of cards]
silence:
  - undefined-term # Its capitalized words name programs and languages.
