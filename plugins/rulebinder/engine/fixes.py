"""Finds the smallest changes that unblock an option. browser/calculator/fixes.js does the same in the browser."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import combinations, product

from rulebinder.engine.evaluator import Situation, holds, result_of
from rulebinder.engine.scopes import Scope
from rulebinder.engine.trees import ODDS, Tree, branches, conjuncts
from rulebinder.model.facts import Fact, FactValue

Fix = dict[str, FactValue]
_Change = tuple[int, FactValue]

SHOWN = 3
MOST_TRIES = 20_000
# How far a number is moved either way, when 1, 2, 3 or more facts change together.
_REACH = (500, 20, 6, 3)


def tangles(requirements: list[Tree], scope: Scope) -> list[tuple[list[str], list[Tree]]]:
    """The requirements in groups that can be mended apart, each with the facts that may change."""
    fixed = [fact.id for fact in scope.facts.values() if fact.fixed]
    groups = scope.independent((part for tree in requirements for part in conjuncts(tree)), fixed)
    return [([fact for fact in scope.facts_behind(group) if fact not in fixed], group) for group in groups]


def find_fixes(
    groups: list[tuple[list[str], list[Tree]]], scope: Scope, facts: Mapping[str, FactValue]
) -> list[Fix]:
    now = Situation(facts, scope.values)
    fixes: list[tuple[int, Fix]] = [(0, {})]
    for movable, trees in groups:
        if not all(holds(tree, now) for tree in trees):
            found = _mend([scope.facts[fact] for fact in movable], trees, scope, facts)
            joined = [(far + further, fix | more) for far, fix in fixes for further, more in found]
            fixes = sorted(joined, key=lambda fix: fix[0])[:SHOWN]
    return [{fact: fix[fact] for fact in scope.facts if fact in fix} for _, fix in fixes if fix]


def _mend(
    movable: list[Fact], trees: list[Tree], scope: Scope, facts: Mapping[str, FactValue]
) -> list[tuple[int, Fix]]:
    marks = set(_landmarks(trees, Situation(facts, scope.values)))
    found: list[tuple[int, Fix]] = []
    tries = 0
    for size in range(1, len(movable) + 1):
        reach = _REACH[min(size, len(_REACH)) - 1]
        changes = {fact.id: _changes(fact, facts[fact.id], reach, marks) for fact in movable}
        for names in combinations(changes, size):
            for chosen in product(*(changes[name] for name in names)):
                if (tries := tries + 1) > MOST_TRIES:
                    return sorted(found, key=lambda fix: fix[0])[:SHOWN]
                fix = {name: value for name, (_, value) in zip(names, chosen, strict=True)}
                then = Situation({**facts, **fix}, scope.values)
                if all(holds(tree, then) for tree in trees):
                    found.append((sum(distance for distance, _ in chosen), fix))
        if found:
            break
    return sorted(found, key=lambda fix: fix[0])[:SHOWN]


def _landmarks(trees: Iterable[Tree], now: Situation) -> Iterator[int]:
    """The numbers that are being compared. A fix beyond reach is most likely beside one of them."""
    for tree in trees:
        for part in branches(tree) if tree[0] in ("compare", "in") else ():
            number = result_of(part, now)
            if isinstance(number, int | Fraction) and not isinstance(number, bool):
                yield from (number // 1 + step for step in (-1, 0, 1))
        if tree[0] not in ODDS:
            yield from _landmarks(branches(tree), now)


def _changes(fact: Fact, now: FactValue, reach: int, marks: set[int]) -> list[_Change]:
    """The other values of a fact with their distances, nearest first."""
    changes: list[_Change]
    if fact.kind == "range":
        at = int(now)
        near = {*range(at - reach, at + reach + 1), *marks, fact.low, fact.high}
        changes = [(abs(value - at), value) for value in sorted(near) if fact.low <= value <= fact.high]
    else:
        at = fact.values.index(now)
        changes = [
            (abs(n - at) if fact.kind == "scale" else int(n != at), v) for n, v in enumerate(fact.values)
        ]
    return sorted((change for change in changes if change[0]), key=lambda change: change[0])
