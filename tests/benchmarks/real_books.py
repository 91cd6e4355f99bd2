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
    """With its spells, monsters and items as entries too."""
    shutil.copy(REPOSITORY / "examples/srd/book.yml", rulebinder_site(folder, "SRD") / "content")
    return folder


def abbr_site(folder, book, terms_from):
    """Its tooltips are the names and definitions of the Rulebinder site `terms_from`."""
    entries = rulebinder.load(terms_from)["main"].entries
    glossary = {name: entry.definition for entry in entries for name in (entry.name, *entry.aliases)}
    return bare_site(folder, book, markdown_extensions=[{"abbr": {"glossary": glossary}}])
