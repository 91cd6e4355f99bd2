"""Reads YAML, Markdown and CSV into the model, keeping the file and line of everything."""
