"""Joins the scripts and the styles into the few files that a site gets.

The scripts are written as modules, for their readers and for tsc. They are served as classic scripts
because modules don't load from `file://`. So they keep to two forms, `import { a } from "./b.js";`
and `export` before a declaration, and no two of them declare the same name.
"""

import re
from functools import cache
from importlib.resources import files

BUNDLES: dict[str, tuple[str, ...]] = {
    "core": (),
    "calculator": ("core",),
    "search": ("core",),
    "screen": ("core",),
    "planner": ("core", "calculator"),
}
"""Each bundle is named for its first module, and lists the bundles that are loaded before it."""

_IMPORT = re.compile(r'^import (?:\{[^}]*\} from )?"\./([\w-]+)\.js";\n', re.M)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|const|class) (\w+))", re.M)
_UNREAD = re.compile(r"/\*\*.*?\*/ ?|^\s*//[^\n]*\n", re.S | re.M)
_INDENT = re.compile(r"^\s+", re.M)


def _source(module: str) -> str:
    return (files(__package__) / "scripts" / f"{module}.js").read_text("utf-8")


def modules(first: str, seen: list[str] | None = None) -> list[str]:
    """A module and all that it imports, each after its own imports."""
    seen = [] if seen is None else seen
    for module in _IMPORT.findall(_source(first)):
        if module not in seen:
            modules(module, seen)
    seen.append(first)
    return seen


@cache
def script(bundle: str) -> str:
    loaded = list(dict.fromkeys(module for base in BUNDLES.get(bundle, ()) for module in modules(base)))
    own = "".join(_source(module) for module in modules(bundle) if module not in loaded)
    shared = [name for module in loaded for name in _EXPORT.findall(_source(module)) if name in own]
    code = _INDENT.sub("", _UNREAD.sub("", _EXPORT.sub("", _IMPORT.sub("", own))))
    return (
        f'(() => {{\n"use strict";\nconst {{ {", ".join(shared)} }} = self.rulebinder;\n{code}'
        f"Object.assign(self.rulebinder, {{ {', '.join(_EXPORT.findall(own))} }});\n}})();\n"
    )


@cache
def says(bundle: str, word: str) -> bool:
    """Whether a bundle names a word of the interface, whole or as `start_${rest}`."""
    return f'"{word}"' in script(bundle) or f"`{word.partition('_')[0]}_${{" in script(bundle)


def words_for(bundle: str, tables: list[dict[str, str]]) -> list[dict[str, str]]:
    """Each bundle brings its own words, or every page would pay for the planner's in every language."""
    return [
        {
            word: text
            for word, text in table.items()
            if says(bundle, word) and not any(says(base, word) for base in BUNDLES[bundle])
        }
        for table in tables
    ]


@cache
def stylesheet() -> str:
    sheets = sorted((files(__package__) / "styles").iterdir(), key=lambda sheet: sheet.name)
    return _INDENT.sub(
        "", re.sub(r"/\*.*?\*/", "", "".join(s.read_text("utf-8") for s in sheets), flags=re.S)
    )
