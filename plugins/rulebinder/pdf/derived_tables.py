"""Lays out a derived table, in the fewest rows and the narrowest columns that say all of it."""

from collections.abc import Callable
from itertools import groupby

from rulebinder.engine import tables as engine
from rulebinder.engine.calculators import Calculator, Table
from rulebinder.pdf.context import PrintContext
from rulebinder.pdf.nodes import Inline, Node, node
from rulebinder.pdf.tables import Cell, table_node


def derived_table(
    calculator: Calculator, table: Table, context: PrintContext, linked: Callable[[str, bool], list[Node]]
) -> Node:
    """`linked` turns plain text into nodes with its terms linked. Its flag allows page numbers after them."""
    grid = engine.derive(calculator, table)

    def cell(content: engine.Cell, is_heading: bool) -> Cell:
        if isinstance(content, str):
            return Cell(linked(content, not is_heading), is_heading)
        line: list[Inline] = []
        for found in content:
            line += [
                ", ",
                context.references.link(found.entry.key, [found.entry.name + "*" * found.is_limited]),
            ]
        return Cell([node("par", line[1:])])

    if grid.across:
        corner, label = cell(grid.head[0], True), cell(grid.across, True)
        head = [
            [corner._replace(rows=2), label._replace(columns=len(grid.head) - 1)],
            [cell(number, True) for number in grid.head[1:]],
        ]
    else:
        head = [[cell(label, True) for label in grid.head]]
    rows = _in_ranges(grid.rows) if table.rows.kind == "range" else grid.rows
    body = [[cell(content, at == 0) for at, content in enumerate(row)] for row in rows]
    made = table_node(head + body, len(head), context.id_at(calculator.entry.place))
    return made | {"caption": [grid.title], "notes": [" ".join(grid.notes)] if grid.notes else []}


def _in_ranges(rows: list[list[engine.Cell]]) -> list[list[engine.Cell]]:
    """Merges three or more rows that have the same cells into one, headed by their range: "7–30"."""
    merged: list[list[engine.Cell]] = []
    for cells, group in groupby(rows, lambda row: row[1:]):
        run = list(group)
        first, last = str(run[0][0]), str(run[-1][0])
        merged += [[f"{first}{'–' if first.isdigit() else ' … '}{last}", *cells]] if len(run) > 2 else run
    return merged
