"""Reads the scripts and styles that `make assets` has built from browser/."""

import json
from importlib.resources import files


def _read(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text("utf-8")


WORDS: dict[str, list[str]] = json.loads(_read("words.json"))
"""Each bundle that a page may load, with the interface words that it needs."""


def script(bundle: str) -> str:
    return _read(f"{bundle}.js")


def stylesheet(name: str = "rulebinder") -> str:
    return _read(f"{name}.css")


def words_for(bundle: str, tables: list[dict[str, str]]) -> list[dict[str, str]]:
    """Each bundle brings its own words, or every page would pay for the planner's in every language."""
    return [{word: table[word] for word in WORDS[bundle]} for table in tables]
