"""The site's own Markdown extensions, for text that is rendered outside MkDocs' pages."""

import logging
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from rulebinder.binder import Binder
from rulebinder.linking.obsidian import Obsidian
from rulebinder.linking.prose import Prose
from rulebinder.model.books import Settings
from rulebinder.model.problems import RulebinderError


def add_extensions(settings: Settings, config: MkDocsConfig) -> None:
    if settings.obsidian and not any(isinstance(each, Obsidian) for each in config.markdown_extensions):
        config.markdown_extensions.append(Obsidian())  # type: ignore[arg-type]


def site_prose(binder: Binder, config: MkDocsConfig) -> Prose:
    add_extensions(binder.settings, config)
    return Prose(binder.settings, binder.files, config.markdown_extensions, config.mdx_configs)


def read_config(file: Path, **overrides: object) -> MkDocsConfig:
    """MkDocs' own reading of mkdocs.yml, for a command that needs more than `Settings`."""
    if not (log := logging.getLogger("mkdocs")).handlers:
        log.addHandler(handler := logging.StreamHandler())
        handler.setLevel(logging.WARNING)
    try:
        return load_config(str(file), **overrides)  # type: ignore[arg-type]
    except MkDocsException as error:
        raise RulebinderError(f"{file.name}:1: {error.message}") from None
