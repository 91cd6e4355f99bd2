"""Finds the entries in a page that book.yml lists under `glossary`."""

import posixpath
from collections.abc import Mapping
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from rulebinder.caching.digests import digest
from rulebinder.model.books import Page
from rulebinder.model.entries import WHOLE_PAGE, Entry
from rulebinder.model.names import make_id
from rulebinder.sources.fields import FieldReader
from rulebinder.sources.forms.book import GlossaryPageForm
from rulebinder.sources.markdown_glossaries import read_markdown_glossary
from rulebinder.sources.record_entries import record_entries
from rulebinder.sources.yaml_tree import Node
from rulebinder.text.records import bold_item, standing_under, table_rows
from rulebinder.text.sections import cut_page
from rulebinder.text.tree import parse


def pages_named(typed: str, pages: Mapping[str, Page]) -> list[Page]:
    """`pages` are by their paths from the book's folder. A folder comes before the page of its name beside it."""
    in_folder = [page for name, page in pages.items() if name.startswith(typed.rstrip("/") + "/")]
    return in_folder or [
        page
        for name, page in pages.items()
        if typed in (name, posixpath.splitext(name)[0]) or fnmatchcase(name, typed)
    ]


def entries_in(
    page: Page, front: Node, form: GlossaryPageForm, fields: FieldReader, root: Path
) -> list[Entry]:
    """Those that one item of `glossary` asks for. `front` is the page's front matter."""
    under, skipped = set(map(make_id, form.under)), set(map(make_id, form.skip))
    if form.from_ == "headings":
        found = _sections(form, page, front, under, fields)
    else:
        found = _records(form, page, under, fields, root)
    wanted = (entry for entry in found if make_id(entry.name) not in skipped and _has_needs(entry, form))
    return [entry._replace(page=page.path, link=form.link) for entry in wanted]


def _has_needs(entry: Entry, form: GlossaryPageForm) -> bool:
    return all(id_ in entry.fields and entry.fields[id_].origin != "dash" for id_ in form.needs)


def _sections(
    form: GlossaryPageForm, page: Page, front: Node, under: set[str], fields: FieldReader
) -> list[Entry]:
    level = WHOLE_PAGE if form.level == "page" else int(form.level) if form.level else None
    found = read_markdown_glossary(page, front, page.body.folder, level, _headings_under(page, under))
    entries = [fields.with_name(entry._replace(category=entry.category or form.category)) for entry in found]
    with_fields = [entry for entry in entries if (each := fields.book.category_of(entry)) and each.fields]
    if not with_fields:
        return entries
    # Until all entries have their ids, a section goes by the number of its heading.
    sections = tuple(entry._replace(id=str(entry.heading)) for entry in entries if entry.heading is not None)
    markup = fields.markdown.html(page.body, fields.problems)
    cut = cut_page(replace(page, entries=sections), markup, lambda _: "<div></div>").sections

    def read(entry: Entry) -> Entry:
        section = cut.get(str(entry.heading))
        body = (
            section.body
            if section
            else fields.markdown.html(entry.text, fields.problems)
            if entry.text
            else ""
        )
        return _with_fields(entry, body, form, fields)

    return [read(entry) for entry in entries]


def _with_fields(entry: Entry, markup: str, form: GlossaryPageForm, fields: FieldReader) -> Entry:
    """Words in mid-sentence that fit a pattern but for their case don't make a heading an entry."""
    if not ((category := fields.book.category_of(entry)) and category.fields):
        return entry
    given = fields.with_given(entry)

    def make() -> Entry:
        read = fields.with_text(given, markup, entry.text, any_case=not form.needs)
        is_incomplete = form.needs and _has_needs(read, form) and read.fields.keys() != category.fields.keys()
        return fields.with_text(read, markup, entry.text) if is_incomplete else read

    inputs = fields.setup, form.needs, digest(given, with_places=True), markup
    return fields.markdown.cache.get("Reading the fields", inputs, make)


def _headings_under(page: Page, under: set[str]) -> set[int] | None:
    """The numbers of the headings that stand under one of some titles. None for all."""
    found, level = set(), 0
    for index, heading in enumerate(page.headings):
        if level and heading.level > level:
            found.add(index)
        else:
            level = heading.level if make_id(heading.title) in under else 0
    return found if under else None


def _records(
    form: GlossaryPageForm, page: Page, under: set[str], fields: FieldReader, root: Path
) -> list[Entry]:
    tree = parse(fields.markdown.html(page.body, fields.problems, address=None))
    if form.from_ == "table":
        records = [
            row for table in standing_under(tree, "table", under) for row in table_rows(table, form.columns)
        ]
    else:
        records = list(filter(None, map(bold_item, standing_under(tree, "li", under))))
    entries = record_entries(records, page.body, form.category, fields, root)
    return [
        _with_fields(entry, "".join(f"<div>{cell.html}</div>" for cell in record.cells), form, fields)
        for entry, record in zip(entries, records, strict=True)
    ]
