"""Finds the templates of an Obsidian vault, which are no part of its book."""

import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from rulebinder.model.names import fold
from rulebinder.model.problems import Problems
from rulebinder.text.files import decode, read_bytes

_SETTINGS = {
    ".obsidian/templates.json": "folder",
    ".obsidian/plugins/templater-obsidian/data.json": "templates_folder",
}
_USUAL_NAMES = ("template", "templates", "vorlagen", "шаблоны", "modèles", "plantillas", "modelli", "modelos")
_NOT_LETTERS = re.compile(r"[\W\d_]")
_BLANK_TO_FILL = re.compile(r"\{\{(?:title|date|time)(?::[^{}\n]*)?\}\}|<%[-_*]? *tp\.")


def template_folders(vault: Path, texts: Mapping[str, str], remarks: list[str]) -> list[str]:
    """Those that Obsidian's settings name. Settings that can't be read are told of in `remarks`.

    Without settings, a folder must also have blanks to fill, since a game may have templates for monsters.
    """
    named = {fold(_setting(vault, path, key, remarks)).strip("/") for path, key in _SETTINGS.items()}
    folders: dict[str, list[bool]] = {}
    for path, text in texts.items():
        while path := posixpath.dirname(path):
            folders.setdefault(path, []).append(bool(_BLANK_TO_FILL.search(text)))
    return [
        folder
        for folder, has_blanks in folders.items()
        if fold(folder) in named
        or (
            not any(named)
            and _NOT_LETTERS.sub("", fold(posixpath.basename(folder))) in _USUAL_NAMES
            and any(has_blanks)
        )
    ]


def _setting(vault: Path, path: str, key: str, remarks: list[str]) -> str:
    data = read_bytes(vault / path, path, Problems())
    if not data:
        return ""
    try:
        return str(json.loads(decode(data, path, Problems()) or "").get(key) or "")
    except (ValueError, AttributeError, RecursionError):
        remarks.append(
            f"{path} can't be read. If the site shows templates, put their folder under exclude_docs."
        )
        return ""
