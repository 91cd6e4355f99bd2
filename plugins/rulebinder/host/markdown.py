"""The site's own Markdown extensions, for text that is rendered outside MkDocs' pages."""

import logging
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from rulebinder.binder import Binder
from rulebinder.linking.prose import Prose
from rulebinder.model.problems import RulebinderError


def site_prose(binder: Binder, config: MkDocsConfig) -> Prose:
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
