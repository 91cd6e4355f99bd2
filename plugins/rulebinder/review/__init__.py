"""Reads a book as its editor would: lint, and errata between two editions."""
