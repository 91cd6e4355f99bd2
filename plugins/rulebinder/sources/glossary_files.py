"""Tells which book a file in the glossary folder belongs to, and reads it by its kind."""

import posixpath
from collections.abc import Collection

from rulebinder.model import limits
from rulebinder.model.books import MAIN, is_markdown
from rulebinder.model.entries import Entry
from rulebinder.model.names import fold, make_id
from rulebinder.model.problems import Place, Problems
from rulebinder.sources.markdown_glossaries import read_bold_names, read_markdown_glossary
from rulebinder.sources.markdown_pages import read_page, stem
from rulebinder.sources.spreadsheets import is_tabbed, read_spreadsheet
from rulebinder.sources.terms import read_yaml_glossary
from rulebinder.sources.yaml_advice import TOO_MANY_ENTRIES
from rulebinder.sources.yaml_tree import read_yaml

YAML = (".yml", ".yaml")
_SPREADSHEETS = (".csv", ".tsv")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_TEXT = ".txt"
"""Excel's "Unicode Text" is a spreadsheet. Any other such file is not read."""
_UNREAD = "A {} file is not read. {}."
_SAVE_AS_TEXT = "Save it as .md, .yml, .csv or .tsv"
_DOCUMENTS = (".json", ".docx", ".doc", ".odt", ".rtf")
_HEADINGS_TO_AN_ENTRY = 4
_ABOUT_THE_FOLDER = ("README", "readme", "Readme", "LICENSE")


def is_glossary(file: str) -> bool:
    return is_markdown(file.lower()) or file.lower().endswith(YAML + _SPREADSHEETS)


def owner_of(file: str, books: Collection[str]) -> str:
    """The book that `<id>.*` or `<id>/...` belongs to."""
    first, slash, _ = file.partition("/")
    named = [
        id_
        for id_ in books
        if fold(first) == fold(id_) or (not slash and fold(first).startswith(fold(id_) + "."))
    ]
    return max(named, key=lambda id_: (len(id_), first.startswith(id_)), default=MAIN)


def to_read(files: list[str], folder: str, problems: Problems) -> list[str]:
    """The files that are glossaries. One that was meant to be, and can't be read, gets a warning."""
    files = [file for file in files if stem(file) not in _ABOUT_THE_FOLDER] or [
        file for file in files if is_glossary(file)
    ]
    saved = {posixpath.splitext(file)[0] for file in files if is_glossary(file)}
    texts = {file for file in files if file.lower().endswith(_TEXT) and file[: -len(_TEXT)] not in saved}
    saved |= {file[: -len(_TEXT)] for file in texts}
    for file in files:
        base, suffix = posixpath.splitext(file)
        if base not in saved and suffix.lower() in _WORKBOOKS + _DOCUMENTS:
            mend = "Save it as CSV beside this file" if suffix.lower() in _WORKBOOKS else _SAVE_AS_TEXT
            problems.warn(Place(f"{folder}/{file}"), _UNREAD.format(suffix, mend), "unread-file")
    return [file for file in files if is_glossary(file) or file in texts]


def read_glossary(
    text: str, file: str, path: str, folder: str, problems: Problems, *, obsidian: bool
) -> list[Entry] | None:
    """None where a mistake keeps the whole file from being read. `folder` is where the links in it start from."""
    if file.lower().endswith(_TEXT) and not is_tabbed(text):
        problems.warn(Place(path), _UNREAD.format(_TEXT, _SAVE_AS_TEXT), "unread-file")
        return []
    if file.lower().endswith((*_SPREADSHEETS, _TEXT)):
        entries = read_spreadsheet(text, path, folder, problems)
        return None if problems.failed and not entries else entries
    if file.lower().endswith(YAML):
        tree = read_yaml(text, path, problems)
        return tree and read_yaml_glossary(tree, folder, problems)
    if text.count("\n#") > _HEADINGS_TO_AN_ENTRY * limits.ENTRIES:
        problems.error(Place(path), TOO_MANY_ENTRIES)
        return None
    page, front = read_page(text, file, path, problems, obsidian=obsidian, forgiving=True)
    entries = read_markdown_glossary(page, front, folder)
    if len(entries) == 1 and make_id(entries[0].name) in ("glossary", "terms", MAIN, make_id(folder)):
        if bold := read_bold_names(page, folder):
            return bold
        problems.warn(
            entries[0].place,
            f'All of this file is read as one entry, "{entries[0].name}". Give each term a heading: ## Name',
            "unread-file",
            entries[0].name,
        )
    return entries
