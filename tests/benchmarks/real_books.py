"""Real rulebooks, unedited, as sites: with bare Material, with Rulebinder, and with the abbr recipe."""

import shutil
import sys

import yaml

import rulebinder
from tests.benchmarks.books import config, write
from tests.sites import REPOSITORY

CORPORA = REPOSITORY.parent / "shared" / "corpora"
BOOKS = {
    "SRD": ("srd-en", {"page": "08_RulesGlossary.md"}),
    "Cairn": ("cairn", {"page": "resources/monsters", "level": "page"}),
}
# With its spells, monsters and magic items as entries too.
WHOLE_SRD = {
    "glossary": [
        BOOKS["SRD"][1],
        {"page": "07_Spells.md", "level": 3, "category": "Spell", "needs": ["level"]},
        {"page": "10_MagicItems.md", "level": 4, "category": "Magic Item", "under": "Magic Items A–Z"},
        {"page": "12_MonstersA-Z.md", "level": 3, "category": "Monster", "needs": ["cr"]},
        {"page": "13_Animals.md", "level": 3, "category": "Monster", "needs": ["cr"]},
    ],
    "categories": {
        "Spell": {
            "fields": {"level": "number", "school": "choice", "classes": "list"},
            "patterns": [
                "Level {level} {school} ({classes})",
                {"match": "{school} Cantrip ({classes})", "set": {"level": 0}},
            ],
            "link": "marked",
        },
        "Monster": {"fields": {"cr": {"type": "number", "label": "CR"}}, "link": "marked"},
        "Magic Item": {"link": "marked"},
    },
}


def bare_site(folder, book, **settings):
    corpus = CORPORA / BOOKS[book][0]
    if not corpus.is_dir():
        sys.exit(f"This part needs the real rulebook in {corpus}.")
    for page in corpus.rglob("*.md"):
        (copy := folder / "content" / page.relative_to(corpus)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(page, copy)
    write(folder, {"mkdocs.yml": config(**settings)})
    return folder


def rulebinder_site(folder, book):
    write(folder, {"content/book.yml": yaml.safe_dump({"glossary": [BOOKS[book][1]]})})
    return bare_site(folder, book, plugins=["search", "rulebinder"])


def whole_srd_site(folder):
    write(rulebinder_site(folder, "SRD"), {"content/book.yml": yaml.safe_dump(WHOLE_SRD)})
    return folder


def abbr_site(folder, book, terms_from):
    """Its tooltips are the names and definitions of the Rulebinder site `terms_from`."""
    entries = rulebinder.load(terms_from)["main"].entries
    glossary = {name: entry.definition for entry in entries for name in (entry.name, *entry.aliases)}
    return bare_site(folder, book, markdown_extensions=[{"abbr": {"glossary": glossary}}])
