"""Real rulebooks, unedited, as sites: with Rulebinder, without it, and with the abbr recipe."""

import re
import shutil
import sys
from functools import cache

import yaml

import rulebinder
from rulebinder.hosts.mkdocs.markdown import bind_site
from tests.benchmarks.books import config, write
from tests.sites import REPOSITORY

CORPORA = REPOSITORY.parent / "shared" / "corpora"
EXAMPLES = {"SRD": "srd", "Cairn": "cairn"}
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


def example_site(folder, name):
    """A copy of one of examples/, with its book's files in content/."""
    shutil.copytree(example := REPOSITORY / "examples" / name, folder, dirs_exist_ok=True)
    typed = (example / "mkdocs.yml").read_text("utf-8")
    typed = re.sub(r"(?m)^site_url: .*\n", "", re.sub(r"(?m)^docs_dir: .*", "docs_dir: content", typed))
    write(folder, {"mkdocs.yml": typed})
    for path, file in _files_of(name).items():
        write(folder, {f"content/{path}": ""})
        shutil.copyfile(file, folder / "content" / path)
    return folder


@cache
def _files_of(name):
    if not CORPORA.is_dir():
        sys.exit(f"This part needs the real rulebooks in {CORPORA}.")
    binder = bind_site(REPOSITORY / "examples" / name / "mkdocs.yml")
    return {path: file for path in binder.files if (file := binder.settings.docs_dir / path).is_file()}


def bare_example(folder, name, *extensions):
    """The same files and theme, without Rulebinder."""
    own = yaml.safe_load((example_site(folder, name) / "mkdocs.yml").read_text("utf-8"))
    extensions = [*own["markdown_extensions"], *extensions]
    write(folder, {"mkdocs.yml": config(theme=own["theme"], markdown_extensions=extensions)})
    return folder


def abbr_example(folder, name):
    """Its tooltips are the names and definitions of the example's entries."""
    entries = rulebinder.load(REPOSITORY / "examples" / name)["main"].entries
    glossary = {word: entry.definition for entry in entries for word in (entry.name, *entry.aliases)}
    return bare_example(folder, name, {"abbr": {"glossary": glossary}})
