"""A calculator as JSON for the browser: the same trees, with each chance and spread as a table."""

from itertools import product
from typing import Any

from rulebinder.engine.answers import exact, plain
from rulebinder.engine.calculators import Calculator, Condition, Option
from rulebinder.engine.evaluator import Situation, Spread, result_of
from rulebinder.engine.scopes import Expression, Scope
from rulebinder.engine.trees import ODDS, Tree, branches, with_branches
from rulebinder.model.facts import Fact, spell


def browser_form(calculator: Calculator) -> dict[str, Any]:
    """browser/shared/types.d.ts describes the result, as `Model`."""
    form = _Form(calculator.scope)
    values = [
        {
            "id": value.id,
            "label": value.described.label,
            "labels": list(value.described.labels.items()),
            "kind": value.kind,
            "tree": form.part(value.expression),
            "when": form.part(value.when),
            "unit": value.unit,
            "hidden": value.hidden,
            "chart": value.chart,
        }
        for value in calculator.values
    ]
    options = [form.option(option) for option in calculator.options.values()]
    budget = calculator.budget
    places = {fact.alone_in for fact in calculator.facts.values()}
    book_facts = calculator.scope.facts.values()
    return {
        "key": calculator.key,
        "facts": [_fact(fact) for fact in book_facts if fact.id in calculator.facts or fact.id in places],
        "bookFacts": list(calculator.scope.facts),
        "values": values,
        "options": options,
        "budget": budget and {"label": budget.label, "limit": form.part(budget.limit)},
        "tables": list(form.tables.values()),
    }


def _fact(fact: Fact) -> dict[str, Any]:
    return {
        "id": fact.id,
        "label": fact.label,
        "kind": fact.kind,
        "default": fact.default,
        "labels": list(fact.labels.items()),
        "low": fact.low,
        "high": fact.high,
        "up": fact.words.up,
        "down": fact.words.down,
        "buttons": [[spell(value), words] for value, words in fact.words.to.items()],
        "whose": fact.whose,
        "best": fact.best,
        "place": fact.is_place,
        "onlyWith": list(fact.only_with.items()),
        "aloneIn": fact.alone_in,
    }


class _Form:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.tables: dict[Tree, dict[str, Any]] = {}

    def part(self, part: Expression | Condition | None) -> Tree | None:
        return self.tree(part.tree) if part else None

    def tree(self, tree: Tree) -> Tree:
        if tree[0] not in ODDS:
            return with_branches(tree, [self.tree(branch) for branch in branches(tree)])
        if tree not in self.tables:
            self.tables[tree] = self._table(tree)
        return ("table", list(self.tables).index(tree))

    def _table(self, tree: Tree) -> dict[str, Any]:
        """A cell for each situation, the last fact turning fastest. Cells point at results, which repeat."""
        facts = self.scope.facts_behind([tree])
        results: dict[Any, int] = {}
        cells = []
        for values in product(*(self.scope.facts[fact].values for fact in facts)):
            result = result_of(tree, Situation(dict(zip(facts, values, strict=True)), self.scope.values))
            cells.append(results.setdefault(result, len(results)))
        written = [
            [[str(part) for part in pair] for pair in result.chances]
            if isinstance(result, Spread)
            else None if result is None else str(exact(result))
            for result in results
        ]  # fmt: skip
        return {"facts": facts, "cells": cells, "results": written}

    def option(self, option: Option) -> dict[str, Any]:
        return {
            "id": option.entry.id,
            "name": option.entry.name,
            "requires": [{"tree": self.part(r), "text": plain(r.phrase)} for r in option.requires],
            "tangles": [[facts, list(map(self.tree, trees))] for facts, trees in option.tangles],
            "benefits": [
                {"when": self.part(b.when), "amount": self.part(b.amount), "unit": b.unit, "bonus": b.bonus}
                for b in option.benefits
            ],
            "cost": self.part(option.cost),
            "times": option.times,
            "excludes": sorted(option.excludes),
            "own": option.own,
        }
