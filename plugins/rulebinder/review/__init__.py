"""Reads a book as its editor would: for mistakes, and for changes between two editions."""
