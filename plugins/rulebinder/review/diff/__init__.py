"""The `diff` command: errata between two editions of a book."""
