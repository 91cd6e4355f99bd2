"""The print edition: a book, a reference sheet or cards, typeset by Typst."""
