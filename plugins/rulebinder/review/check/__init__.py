"""The `check` command: finds mistakes and doubtful spots in a book."""
