"""Tries the situations, to find one in which some conditions hold."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from rulebinder.engine.evaluator import Situation, holds
from rulebinder.engine.scopes import Scope
from rulebinder.engine.trees import Tree, branches, conjuncts, walk
from rulebinder.model.facts import Fact, FactValue

T = TypeVar("T")
Facts = dict[str, FactValue]
MOST_TRIES = 50_000


class UndecidedError(Exception):
    """There are too many situations to try them all."""


class _UnsetError(Exception):
    pass


class PartSituation(Situation):
    """Stops at the first fact that is needed and not yet chosen."""

    def __missing__(self, name: str) -> Any:
        if name not in self._values:
            raise _UnsetError(name)
        return super().__missing__(name)


def cases(
    probe: Callable[[Facts], T], choices: Callable[[str], Iterable[FactValue]], held: Mapping[str, FactValue]
) -> Iterator[tuple[Facts, T]]:
    """What `probe` gives in every situation. It reads the facts through a `PartSituation`.

    A fact is varied only once the probe asks for it, so each case stands for all that agree with it.
    """
    stack: list[Iterator[Facts]] = [iter([dict(held)])]
    tries = 0
    while stack:
        if (facts := next(stack[-1], None)) is None:
            stack.pop()
            continue
        if (tries := tries + 1) > MOST_TRIES:
            raise UndecidedError
        try:
            yield facts, probe(facts)
        except _UnsetError as unset:
            stack.append(_each(facts, unset.args[0], choices(unset.args[0])))


def _each(facts: Facts, fact: str, values: Iterable[FactValue]) -> Iterator[Facts]:
    return ({**facts, fact: value} for value in values)


def telling_values(fact: Fact, trees: Iterable[Tree], values: Iterable[Tree] = ()) -> Sequence[FactValue]:
    """The values worth trying: for a number that is only compared with constants, those beside them."""
    if fact.kind != "range":
        return fact.values
    marks = {fact.low, fact.high}
    for tree in (*trees, *values):
        if tree == ("name", fact.id):
            return fact.values
        for parts, op in ((branches(node), node[0]) for node in walk(tree)):
            if ("name", fact.id) in parts:
                others = [part for part in parts if part != ("name", fact.id)]
                if op not in ("compare", "in") or any(part[0] != "is" for part in others):
                    return fact.values
                marks |= {part[1] + step for part in others for step in (-1, 0, 1)}
    return sorted(mark for mark in marks if fact.low <= mark <= fact.high)


def example(
    scope: Scope,
    true: Iterable[Tree],
    false: Iterable[Tree] = (),
    held: Mapping[str, FactValue] | None = None,
) -> Facts | None:
    """Facts under which all of `true` hold and none of `false` does. Raises `UndecidedError`."""
    found = dict(held or {})
    goals = [part for tree in true for part in conjuncts(tree)] + [("unless", tree) for tree in false]
    for group in scope.independent(goals, found):

        def probe(facts: Facts, group: list[Tree] = group) -> bool:
            now = PartSituation(facts, scope.values)
            return all(not holds(goal[1], now) if goal[0] == "unless" else holds(goal, now) for goal in group)

        def choices(fact: str, group: list[Tree] = group) -> Sequence[FactValue]:
            return telling_values(scope.facts[fact], group, scope.values.values())

        passing = next((facts for facts, passed in cases(probe, choices, found) if passed), None)
        if passing is None:
            return None
        found = passing
    return found


def may_hold(
    scope: Scope,
    true: Iterable[Tree],
    false: Iterable[Tree] = (),
    held: Mapping[str, FactValue] | None = None,
) -> bool:
    """False only where trying the situations has shown that there is no example."""
    try:
        return example(scope, true, false, held) is not None
    except UndecidedError:
        return True
