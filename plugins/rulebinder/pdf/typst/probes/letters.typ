// Draws each letter on a page of its own.
#set text(font: sys.inputs.font)
#for letter in json(bytes(sys.inputs.letters)) { page(width: 2cm, height: 2cm, margin: 0pt, letter) }
