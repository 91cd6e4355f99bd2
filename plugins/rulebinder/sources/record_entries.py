"""Makes entries of a Markdown file's table rows, and of its list items that open in bold."""

import re
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from rulebinder.model.entries import Entry, Text
from rulebinder.model.fields import GivenField
from rulebinder.sources.fields import FieldReader
from rulebinder.text.lines import SourceFiles, SourceMap
from rulebinder.text.records import Record, as_paragraphs, fingerprint
from rulebinder.text.tree import text_of

_ALIAS = re.compile(r"(.*\S)\s*\(([^\d()]+)\)")
_PLAIN_PARAGRAPH = re.compile(r"<p>([^\W\d_][^<>&*_`\\|\[{~^=$\n]*)</p>")


def record_entries(
    records: Sequence[Record], body: Text, category: str | None, fields: FieldReader, root: Path
) -> list[Entry]:
    """`body` is the Markdown that the records were rendered from."""
    words = [text_of(record.element) + "\n" for record in records]
    lines = SourceMap(body, "".join(words), SourceFiles(root, fields.book.language))
    entries = []
    for record, offset in zip(records, accumulate(map(len, words), initial=0), strict=False):
        place = lines.place(offset)
        entry = fields.with_name(
            Entry(record.name, place, category=category, record=fingerprint(record.element))
        )
        if record.element.tag == "li" and (named := _ALIAS.fullmatch(entry.name)):
            entry = entry._replace(name=named[1], aliases=(named[2].strip(),))
        given = [cell for cell in record.cells if cell.title and fields.field_named(cell.title, entry)]
        html = as_paragraphs([cell for cell in record.cells if cell not in given])
        # HTML is Markdown too. A plain sentence is kept as one, for the export to a spreadsheet.
        source = plain[1] if (plain := _PLAIN_PARAGRAPH.fullmatch(html)) else html
        entries.append(
            entry._replace(
                text=Text(source, place, body.folder) if source else None,
                given=tuple(GivenField(cell.title, cell.words, place, "column") for cell in given),
            )
        )
    return entries
