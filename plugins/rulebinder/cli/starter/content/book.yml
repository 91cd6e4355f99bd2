# yaml-language-server: $schema=../.schemas/book.json
format: 1
credit: A starter game. Change it as you like, and put your own name and license here.

# What the calculator asks. Rules name these facts in their requirements.
facts:
  ground:
    label: Ground
    scale:  # From worst to best, so that rules can say: ground >= reeds
      mire: Mire
      reeds: Reeds
      causeway: Causeway
    default: reeds
    words:
      less: softer
      more: firmer
  lantern:  # Yes or no
    label: Lit Lantern
    words:
      no: Lantern out
      to:
        yes: Light the Lantern
        no: Put the Lantern out
  wits:
    label: Wits
    range: [0, 3]
    default: 1
    fixed: true  # A player can't change it now, so no fix suggests it.
