"""Turns Markdown into HTML in which every term is a link."""
