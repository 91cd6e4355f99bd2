"""Another theme should need changes in browser/theme/ alone."""

import re

from tests.sites import REPOSITORY

MATERIAL = re.compile(
    r"\bmd-\w|\w\$\??\.subscribe|\b__(?:md_\w+|drawer|search|toc|config|palette)\b|\bMaterial\b"
)


def lines_that_know_material(in_theme):
    return [
        f"{file.relative_to(REPOSITORY)}:{number}: {line.strip()}"
        for file in (REPOSITORY / "browser").rglob("*")
        if file.suffix in (".js", ".mjs", ".ts", ".css") and (file.parent.name == "theme") == in_theme
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1)
        if MATERIAL.search(line)
    ]


def test_only_the_theme_folder_knows_materials_markup_variables_and_globals():
    assert lines_that_know_material(in_theme=True)
    assert lines_that_know_material(in_theme=False) == []
