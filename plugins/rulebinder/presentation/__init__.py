"""What the outputs share: one reading of the text, an entry's parts in order, and the kinds of embed."""
