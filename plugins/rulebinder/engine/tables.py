"""Derives tables, for pages and for print: options or values against one or two facts."""

from collections.abc import Mapping
from typing import NamedTuple

from rulebinder.engine.answers import shown
from rulebinder.engine.calculators import Calculator, OptionQuery, Table, Value
from rulebinder.engine.evaluator import Situation, holds, result_of
from rulebinder.engine.lists import OpenOption, open_options
from rulebinder.model.facts import Fact, FactValue

Cell = str | list[OpenOption]
NOTHING = "—"
_MOST_ROWS = 30
_MOST_COLUMNS = 6


class Grid(NamedTuple):
    """A finished table. Each row starts with its heading. All but the options is plain text."""

    title: str
    head: list[str]
    rows: list[list[Cell]]
    notes: list[str]


def derive(calculator: Calculator, table: Table) -> Grid:
    wording, words = calculator.wording, calculator.wording.words
    axes = [table.rows, table.columns] if table.columns else [table.rows]
    held = dict(table.given)
    if table.values:
        trees = [part.tree for value in table.values for part in (value.expression, value.when) if part]
        behind = [calculator.scope.facts[fact] for fact in calculator.scope.facts_behind(trees)]
        held = {fact.id: held.get(fact.id, fact.default) for fact in behind if fact not in axes}
    columns: list[tuple[str, dict[str, FactValue], tuple[Value, ...]]]
    if across := table.columns:
        columns = [
            (_heading(calculator, across, value), {across.id: value}, table.values) for value in across.values
        ]
    else:
        columns = [(value.described.label, {}, (value,)) for value in table.values] or [
            (words("options_here"), {}, ())
        ]
    rows: list[list[Cell]] = [
        [
            wording.result(row, table.rows),
            *(
                _cell(calculator, {**held, table.rows.id: row, **facts}, values)
                for _, facts, values in columns
            ),
        ]
        for row in table.rows.values
    ]
    listed = [option for row in rows for cell in row if isinstance(cell, list) for option in cell]
    states = [wording.state(calculator.scope.facts[fact], value) for fact, value in held.items()]
    notes = [words("table_given", facts="; ".join(states))] if states else []
    notes += [words("table_needs")] if any(option.needs for option in listed) else []
    notes += [words("table_limited")] if any(option.is_limited for option in listed) else []
    name = calculator.entry.name if calculator.title.endswith("?") else calculator.title
    what = words.join("and", [value.described.label for value in table.values] or [name])
    title = table.title or words(
        "table_of", what=what, facts=words.join("and", (axis.label for axis in axes))
    )
    return Grid(title, [table.rows.label, *(label for label, _, _ in columns)], rows, notes)


def _heading(calculator: Calculator, fact: Fact, value: FactValue) -> str:
    if fact.kind == "range":
        return f"{fact.label} {value}"
    return fact.labels[str(value)] if fact.labels else calculator.wording.state(fact, value)


def _cell(calculator: Calculator, facts: Mapping[str, FactValue], values: tuple[Value, ...]) -> Cell:
    if not values:
        given = (
            "and",
            *(("compare", ("==",), ("name", fact), ("is", value)) for fact, value in facts.items()),
        )
        return open_options(OptionQuery(calculator, given)) or NOTHING
    now = Situation(facts, calculator.scope.values)
    applying = [value for value in values if not value.when or holds(value.when.tree, now)]
    return (
        " · ".join(shown(v, result_of(v.expression.tree, now), calculator.wording) for v in applying)
        or NOTHING
    )


def tables_for_print(calculator: Calculator) -> list[Table]:
    """The author's tables. Paper has no calculator, so one without any gets tables chosen for it."""
    if calculator.tables:
        return list(calculator.tables.values())
    scope, tables = calculator.scope, []
    required = [scope.facts_behind(r.tree for r in option.requires) for option in calculator.options.values()]
    facts = sorted(calculator.facts.values(), key=lambda fact: -sum(fact.id in used for used in required))
    if axes := _axes([fact for fact in facts if any(fact.id in used for used in required)]):
        tables.append(Table("options", "", *axes))
    for value in calculator.values:
        behind = [scope.facts[fact] for fact in scope.facts_behind([value.expression.tree])]
        if not value.hidden and (axes := _axes(sorted(behind, key=lambda fact: fact.id != value.chart))):
            tables.append(Table(value.id, "", *axes, values=(value,)))
    return tables


def _axes(facts: list[Fact]) -> tuple[Fact, Fact | None] | None:
    """The first facts that fit down the side and across the top, those with more than two values first."""
    facts = sorted(facts, key=lambda fact: fact.kind == "yes_no")
    rows = next((fact for fact in facts if len(fact.values) <= _MOST_ROWS), None)
    columns = next((fact for fact in facts if fact is not rows and len(fact.values) <= _MOST_COLUMNS), None)
    return (rows, columns) if rows else None
