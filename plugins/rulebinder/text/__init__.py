"""Markdown to one HTML tree, and plain text, excerpts and source lines from that tree."""
