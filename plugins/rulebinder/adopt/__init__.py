"""The `adopt` command: reads a folder of Markdown, and proposes a configuration for it."""
