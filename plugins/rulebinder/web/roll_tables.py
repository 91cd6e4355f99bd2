"""What the scripts need of roll tables away from their pages: a card of each, and the links that lead to it."""

from collections.abc import Iterable
from typing import Any

from rulebinder.presentation.roll_tables.catalog import ListedTable
from rulebinder.web.data import data_script


def table_cards(tables: Iterable[ListedTable]) -> list[list[Any]]:
    """Rows for the files of cards."""
    return [[f"table/{table.id}", table.name, table.url, None, [], table.html, True] for table in tables]


def table_index(tables: Iterable[ListedTable]) -> tuple[str, str]:
    """browser/dice/following.js reads it."""
    return data_script("dice/tables", [[table.key, table.name, table.addresses] for table in tables])
