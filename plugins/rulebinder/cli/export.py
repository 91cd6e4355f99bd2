"""Writes all books as JSON, or one book's glossary as CSV, on standard output."""

import csv
import io
import json
import re
import sys
from argparse import ArgumentParser, Namespace

from rulebinder.api import Book, Site
from rulebinder.cli.opening import open_binder
from rulebinder.model.names import choices

# A spreadsheet runs such a cell as a formula. The CSV reader takes the guarding apostrophe off again.
_FORMULA = re.compile(r"^(?='*[=+\-@\t\r])")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--csv", nargs="?", const="", metavar="BOOK", help="a glossary, safe to open in a spreadsheet"
    )


def run(arguments: Namespace) -> int:
    site = Site(open_binder(arguments))
    if arguments.csv is None:
        print(json.dumps(site.export(), ensure_ascii=False, indent=1))
        return 0
    if not arguments.csv and len(site.books) != 1:
        arguments.wrong_call(f"--csv needs a book here. {choices(list(site.books))}")
    _write_csv(site[arguments.csv or next(iter(site.books))])
    return 0


def _write_csv(book: Book) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")
    sys.stdout.write("\ufeff")  # Without it, Excel reads UTF-8 as a legacy encoding.
    writer = csv.writer(sys.stdout, quoting=csv.QUOTE_ALL)
    writer.writerow(["name", "definition", "category", "aliases", "tags", "id", "was"])
    for entry in book.entries:
        aliases, tags, was = (_listed(names) for names in (entry.aliases, entry.tags, entry.was))
        cells = [entry.name, entry.definition, entry.category or "", aliases, tags, entry.id, was]
        writer.writerow(_FORMULA.sub("'", cell) for cell in cells)


def _listed(names: tuple[str, ...]) -> str:
    """A lone name with a comma in it gets a semicolon, which tells the reader not to split there."""
    return "; ".join(names) + (";" if len(names) == 1 and "," in names[0] else "")
