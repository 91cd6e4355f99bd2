"""The `rulebinder` command: one module for each subcommand."""
