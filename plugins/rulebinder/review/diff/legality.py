"""Finds what became legal or illegal, and which numbers changed, by trying both editions' rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from rulebinder.engine.answers import plain, shown, verdict_of
from rulebinder.engine.calculators import Calculator, CompiledBenefit, Condition, Option
from rulebinder.engine.evaluator import Result, Situation, holds, result_of
from rulebinder.engine.scopes import Scope
from rulebinder.engine.situations import Facts, PartialSituation, UndecidedError, cases, may_hold
from rulebinder.engine.trees import Tree, conjuncts
from rulebinder.engine.wording import Wording
from rulebinder.model.facts import FactValue
from rulebinder.model.names import fold
from rulebinder.review.diff.changed_situations import Region, in_words
from rulebinder.review.diff.fact_mapping import FORMER, FactMapping

_MOST_CASES = 5_000
_LONGEST_FORMULA = 70
_MOST_TOLD = 10
"""An example with more facts leaves out those that are no, as they are by default."""


class Effect(NamedTuple):
    """A change in play. `example` is a situation as `ask` takes it, and `situation` the same in words."""

    change: str
    text: str
    example: Mapping[str, FactValue] | None = None
    situation: str = ""
    before: str = ""
    after: str = ""


class _Comparison:
    def __init__(self, old: Scope, new: Scope, wording: Wording, named: Sequence[Condition] = ()) -> None:
        mapping = FactMapping(
            old, new, {word for each in named for word in re.findall(r"[\w-]+", each.source)}
        )
        self.scope, self.former, self.words = mapping.scope, mapping.former, wording.words
        self.wording = Wording(self.scope.names, wording.words)

    def effect(self, change: str, text: str, facts: Facts, before: str, after: str) -> Effect:
        known = self.scope.facts
        told = [id_ for id_ in known if id_ in facts]
        if len(told) > _MOST_TOLD:
            told = [id_ for id_ in told if facts[id_] is not False or known[id_].default]
        situation = ", ".join(self.wording.state(known[id_], facts[id_]) for id_ in told)
        example = {id_: value for id_, value in facts.items() if not id_.startswith(FORMER)}
        return Effect(change, text, example, situation, before, after)

    def shift(
        self, given: Sequence[Tree], true: Sequence[Tree], false: Sequence[Tree]
    ) -> tuple[str, Facts] | None:
        """Where `true` all hold and `false` don't, in words and by an example. What both ask for goes unsaid."""
        failing = [
            tree for tree in false if tree not in true and may_hold(self.scope, [*given, *true], [tree])
        ]
        shared = [
            tree for tree in true if tree in false or not may_hold(self.scope, [*given, *false], [tree])
        ]
        kept = [tree for tree in shared if not self._overlaps(tree, failing)]
        region = Region(self.scope, [*given, *kept], [tree for tree in true if tree not in kept], failing)
        return None if (found := region.example()) is None else (in_words(region, self.wording), found)

    def _overlaps(self, tree: Tree, others: Sequence[Tree]) -> bool:
        return not set(self.scope.facts_behind([tree])).isdisjoint(self.scope.facts_behind(others))

    def difference(
        self, given: Sequence[Tree], old: Tree, new: Tree
    ) -> tuple[Facts, Result | None, Result | None] | None:
        """A situation in which two formulas differ, with their results. Raises `UndecidedError`."""
        scope, trees = self.scope, [*given, old, new]

        def probe(facts: Facts) -> tuple[Result | None, ...]:
            now = PartialSituation(facts, scope.values)
            return (
                (result_of(old, now), result_of(new, now))
                if all(holds(t, now) for t in given)
                else (None, None)
            )

        tried = cases(scope, trees, probe, defaults_first=True) if old != new else iter(())
        for facts, (before, after) in islice(tried, _MOST_CASES):
            if before != after:
                return facts, before, after
        if next(tried, None):
            raise UndecidedError
        return None


def _needed(option: Option) -> list[Tree]:
    return [part for when in option.limits for part in conjuncts(when.tree)]


def option_effects(
    old: Option, new: Option, benefits: Sequence[tuple[CompiledBenefit, CompiledBenefit]]
) -> list[Effect]:
    """`benefits` pairs the earlier benefits and penalties with today's."""
    both = _Comparison(
        old.scope,
        new.scope,
        new.wording,
        [*new.requires, *(b.when for b in (*new.benefits, *new.penalties) if b.when)],
    )
    effects: list[Effect] = []
    try:
        effects.extend(_option_effects(both, old, new, benefits))
    except UndecidedError:
        effects.append(Effect("undecided", both.words("errata_undecided")))
    return effects


def _option_effects(
    both: _Comparison, old: Option, new: Option, benefits: Sequence[tuple[CompiledBenefit, CompiledBenefit]]
) -> Iterator[Effect]:
    words = both.words
    was = [both.former(part) for each in old.requires for part in conjuncts(each.tree)]
    now = [part for each in new.requires for part in conjuncts(each.tree)]
    was_needed, needed = list(map(both.former, _needed(old))), _needed(new)

    def verdicts(facts: Facts) -> tuple[str, str]:
        defaults = {id_: fact.default for id_, fact in both.scope.facts.items()}
        situation = Situation(defaults | facts, both.scope.values)
        is_open, is_whole = (all(holds(tree, situation) for tree in trees) for trees in (was, was_needed))
        return "blocked" if not is_open else "allowed" if is_whole else "limited", verdict_of(new, situation)

    changes = set()
    for change, given, true, false in (
        ("allowed", [], now, was),
        ("blocked", [], was, now),
        ("unlimited", [*was, *now], needed, was_needed),
        ("limited", [*was, *now], was_needed, needed),
    ):
        if found := both.shift(given, true, false):
            changes.add(change)
            text = words(f"errata_{change}", where=found[0]).strip()
            yield both.effect(change, text, found[1], *verdicts(found[1]))
    for before, after in benefits:
        then = conjuncts(both.former(before.when.tree)) if before.when else []
        today = conjuncts(after.when.tree) if after.when else []
        is_penalty = after in new.penalties
        for change, told, true, false in (
            ("gives", "limited" if is_penalty else "unlimited", today, then),
            ("withholds", "unlimited" if is_penalty else "limited", then, today),
        ):
            if (after.bonus or told not in changes) and (found := both.shift([*was, *now], true, false)):
                text = words(
                    f"errata_{change}", benefit=plain(after.text).rstrip("."), where=found[0]
                ).strip()
                yield both.effect(change, text, found[1], "", "")
        if before.amount or after.amount:
            amounts = [each.amount.tree if each.amount else ("is", None) for each in (before, after)]
            yield from _formula(both, plain(after.text).rstrip("."), [*was, *now, *then, *today], *amounts)
    costs = [option.cost.tree if option.cost else ("is", 1) for option in (old, new)]
    yield from _formula(both, words("errata_cost"), [*was, *now], *costs)


def _formula(both: _Comparison, label: str, given: list[Tree], old: Tree, new: Tree) -> Iterator[Effect]:
    if found := both.difference(given, both.former(old), new):
        facts, *results = found
        before, after = ("–" if result is None else both.wording.result(result) for result in results)
        yield both.effect("number", _recalculated(both, label, both.former(old), new), facts, before, after)


def _recalculated(both: _Comparison, label: str, old: Tree, new: Tree) -> str:
    if "outcomes" in (old[0], new[0]):
        return both.words("errata_follows", label=label)
    before, after = ("–" if tree == ("is", None) else both.wording.amount(tree) for tree in (old, new))
    is_readable = before != after and max(len(before), len(after)) <= _LONGEST_FORMULA
    key = "errata_number" if is_readable else "errata_follows"
    return both.words(key, label=label, old=before, new=after)


def calculator_effects(old: Calculator, new: Calculator) -> Iterator[Effect]:
    both = _Comparison(old.scope, new.scope, new.wording)
    earlier = {key: value for value in old.values for key in (fold(value.described.label), value.id)}
    paired = set()
    for value in (value for value in new.values if not value.hidden):
        label = value.described.label
        if not (before := earlier.get(value.id) or earlier.get(fold(label))):
            yield Effect("number", both.words("errata_value_added", label=label))
            continue
        paired.add(before.id)
        then, today = both.former(before.expression.tree), value.expression.tree
        if before.when or value.when:
            then = ("if", both.former(before.when.tree), then, ("is", None)) if before.when else then
            today = ("if", value.when.tree, today, ("is", None)) if value.when else today
        try:
            if found := both.difference([], then, today):
                text = _recalculated(both, label, both.former(before.expression.tree), value.expression.tree)
                results = (
                    shown(v, r, both.wording) if r is not None else "–"
                    for v, r in zip((before, value), found[1:], strict=True)
                )
                yield both.effect("number", text, found[0], *results)
        except UndecidedError:
            yield Effect("undecided", f"{label}: {both.words('errata_undecided')}")
    for value in (value for value in old.values if not value.hidden and value.id not in paired):
        yield Effect("number", both.words("errata_value_removed", label=value.described.label))
    if budget := new.budget or old.budget:
        limits = [each.budget.limit.tree if each.budget else ("is", None) for each in (old, new)]
        try:
            yield from _formula(both, budget.label, [], *limits)
        except UndecidedError:
            yield Effect("undecided", f"{budget.label}: {both.words('errata_undecided')}")
