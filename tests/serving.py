"""Builds a site again and again in one process, as `mkdocs serve` does."""

from mkdocs.commands.build import build
from mkdocs.config import load_config


class Session:
    def __init__(self, root, output):
        self.arguments = {"config_file": str(root / "mkdocs.yml"), "site_dir": str(output)}
        config = load_config(**self.arguments)
        config.plugins.on_startup(command="serve", dirty=False)
        build(config, serve_url="http://127.0.0.1/")

    def rebuild(self):
        build(load_config(**self.arguments), serve_url="http://127.0.0.1/")
