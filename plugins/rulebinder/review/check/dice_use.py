"""Finds dice in a calculator that don't do what their author is likely to think."""

import re
from collections.abc import Iterator

from rulebinder.engine.calculators import Calculator, Mechanics, Value
from rulebinder.engine.evaluator import Outcomes, result_of
from rulebinder.engine.situations import Facts, PartialSituation, UndecidedError, cases
from rulebinder.model.books import Book
from rulebinder.model.entries import Rule, Text
from rulebinder.model.problems import Problems

_D66 = re.compile(r"(?<![\w\"'])[0-9]*d66(?![0-9_])", re.I)


def check_dice(book: Book, mechanics: Mechanics, problems: Problems) -> None:
    names = {name for fact in book.facts.values() for name in (fact.id, *fact.labels)}
    for rule in (entry.rule for entry in book.entries.values() if entry.rule):
        own = {*rule.calculator.rolls, *(v.id for v in rule.calculator.values)} if rule.calculator else set()
        for text in filter(None, _expressions(rule)):
            if (found := _D66.search(text.source)) and found[0] not in names | own:
                problems.warn(
                    text.place,
                    f'In an expression, "{found[0]}" has 66 sides. For tens and units, write 10 * d6 + d6.',
                    "single-die",
                    found[0],
                )
    for calculator in mechanics.calculators.values():
        for value in (value for value in calculator.values if value.outcomes):
            _check_outcomes(value, calculator, problems)


def _expressions(rule: Rule) -> Iterator[Text | None]:
    calculator = rule.calculator
    yield from (rule.cost, rule.options.given if rule.options else None)
    yield from (each.when for each in (*rule.requires, *(calculator.requires if calculator else ())))
    yield from (text for each in (*rule.benefits, *rule.penalties) for text in (each.when, each.amount))
    if calculator:
        yield from (*calculator.rolls.values(), calculator.budget.limit if calculator.budget else None)
        for value in calculator.values:
            yield from (value.expression, value.when, *(outcome.when for outcome in value.outcomes))


def _check_outcomes(value: Value, calculator: Calculator, problems: Problems) -> None:
    scope, tree = calculator.scope, value.expression.tree
    unseen = {outcome.id: outcome for outcome in value.outcomes}

    def possible(facts: Facts) -> list[str]:
        result = result_of(tree, PartialSituation(facts, scope.values))
        return [id_ for id_, chance in result.items() if chance] if isinstance(result, Outcomes) else []

    try:
        for _, seen in cases(scope, [tree], possible):
            if not (unseen := {id_: outcome for id_, outcome in unseen.items() if id_ not in seen}):
                return
    except UndecidedError:
        return
    for outcome in unseen.values():
        problems.warn(
            outcome.place,
            f'The outcome "{outcome.id}" can never come up. The first one that holds is taken, '
            "so put the narrower ones first.",
            "unreachable-outcome",
            outcome.id,
        )
