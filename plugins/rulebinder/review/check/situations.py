"""Tries the situations, to find the rules and facts that can never matter."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice

from rulebinder.engine.answers import plain
from rulebinder.engine.calculators import Budget, Calculator, Condition, Mechanics, Option
from rulebinder.engine.evaluator import holds, result_of
from rulebinder.engine.scopes import Scope
from rulebinder.engine.search import Facts, PartSituation, UndecidedError, cases, example, telling_values
from rulebinder.engine.trees import Tree
from rulebinder.model.books import Book
from rulebinder.model.facts import Fact
from rulebinder.model.problems import Problems

_MOST_NAMED = 3
_MOST_VALUES = 200
_MOST_CASES = 2_000


def check_options(mechanics: Mechanics, problems: Problems) -> None:
    owners = [
        (option, each.budget) for each in mechanics.calculators.values() for option in each.options.values()
    ]
    listed = {option.entry.id for option, _ in owners}
    owners += [(option, None) for id_, option in mechanics.rules.items() if id_ not in listed]
    for calculator in (each for each in mechanics.calculators.values() if each.category):
        _check_category(calculator, problems)
    for option, budget in (owner for owner in owners if owner[0].entry.rule):
        try:
            if _check_open(option, budget, problems):
                # A requirement that one entry's fields always meet is still needed for the others.
                if not option.scope.fields:
                    _check_requirements(option, problems)
                _check_benefits(option, problems)
        except UndecidedError:
            message = (
                f'"{option.entry.name}" has too many situations to try them all, so it is not fully checked.'
            )
            problems.warn(option.entry.place, message, "undecided", option.entry.name)


def _check_category(calculator: Calculator, problems: Problems) -> None:
    """One finding for each cause, since it may shut out a hundred entries."""
    shut_out: dict[str, list[str]] = {}
    clash_in = cache(partial(_clash_in, calculator.scope))
    for option in (each for each in calculator.options.values() if not each.entry.rule):
        if clash := clash_in(option.requires):
            shut_out.setdefault(_quoted(clash), []).append(option.entry.name)
    for cause, names in shut_out.items():
        more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
        who = ", ".join(f'"{name}"' for name in names[:_MOST_NAMED]) + more
        message = f"{who} can never be allowed, because of {cause}. Widen a fact, or check their fields."
        problems.warn(calculator.entry.place, message, "never-allowed", calculator.entry.name, *names)


def _clash_in(scope: Scope, requires: Sequence[Condition]) -> list[Condition]:
    """Empty where they can hold together, or have too many situations to tell."""
    try:
        return (
            [] if _can_hold(scope, requires) else _fewest(requires, lambda rest: not _can_hold(scope, rest))
        )
    except UndecidedError:
        return []


def _can_hold(scope: Scope, true: Sequence[Condition], false: Sequence[Condition] = ()) -> bool:
    return example(scope, [each.tree for each in true], [each.tree for each in false]) is not None


def _fewest(conditions: Sequence[Condition], is_enough: Callable[[list[Condition]], bool]) -> list[Condition]:
    """The conditions without those that play no part in a finding."""
    kept = list(conditions)
    for condition in conditions:
        if is_enough(rest := [each for each in kept if each is not condition]):
            kept = rest
    return kept


def _typed(conditions: Sequence[Condition]) -> list[str]:
    return [" ".join(each.source.split()) for each in conditions]


def _quoted(conditions: Sequence[Condition]) -> str:
    return " and ".join(f'"{source}"' for source in _typed(conditions))


def _check_open(option: Option, budget: Budget | None, problems: Problems) -> bool:
    scope, entry = option.scope, option.entry
    if not _can_hold(scope, option.requires):
        clash = _fewest(option.requires, lambda rest: not _can_hold(scope, rest))
        why = "can't hold together. Loosen one." if len(clash) > 1 else "never holds. Loosen it."
        problems.warn(
            entry.place,
            f'"{entry.name}" can never be allowed: {_quoted(clash)} {why}',
            "never-allowed",
            entry.name,
            *_typed(clash),
        )
        return False
    if budget:
        fits = ("compare", ("<=",), option.cost.tree if option.cost else ("is", 1), budget.limit.tree)
        if example(scope, [fits, *(each.tree for each in option.requires)]) is None:
            message = (
                f'"{entry.name}" can never be picked: it always costs more than the budget. Lower its cost.'
            )
            problems.warn(entry.place, message, "never-allowed", entry.name)
    return True


def _check_requirements(option: Option, problems: Problems) -> None:
    scope, kept = option.scope, list(option.requires)
    for requirement in reversed(option.requires):
        # What every option requires is needed as long as one option lacks it.
        is_shared = any(requirement is each for each in option.shared)
        others = [
            each for each in kept if each is not requirement and (not is_shared or each in option.shared)
        ]
        if _can_hold(scope, others, [requirement]):
            continue
        kept = [each for each in kept if each is not requirement]

        def implies(rest: list[Condition], requirement: Condition = requirement) -> bool:
            return not _can_hold(scope, rest, [requirement])

        reasons = _fewest(others, implies)
        whose = "Every option" if is_shared else f'"{option.entry.name}"'
        why = f"follows from {_quoted(reasons)}" if reasons else "always holds"
        message = f"{whose} requires {_quoted([requirement])}, which {why}. Remove it, or make it stricter."
        problems.warn(
            requirement.place,
            message,
            "implied-requirement",
            option.entry.name,
            *_typed([requirement, *reasons]),
        )


def _check_benefits(option: Option, problems: Problems) -> None:
    scope, entry = option.scope, option.entry
    needed = option.limits
    for benefit in (*option.benefits, *option.penalties):
        if not (when := benefit.when) or _can_hold(scope, [*option.requires, when]):
            continue
        needed = [each for each in needed if each is not when]

        def excludes(rest: list[Condition], when: Condition = when) -> bool:
            return not _can_hold(scope, [*rest, when])

        clash = _fewest(option.requires, excludes)
        why = f"can't hold together with {_quoted(clash)}" if clash else "never holds"
        problems.warn(
            when.place,
            f'"{entry.name}" can never give "{plain(benefit.text)}": {_quoted([when])} {why}. '
            f"Change the condition, or remove the {'benefit' if benefit in option.benefits else 'penalty'}.",
            "unreachable-benefit",
            *(entry.name, plain(benefit.text), *_typed([when, *clash])),
        )
    if needed and not _can_hold(scope, [*option.requires, *needed]):
        clash = _fewest(needed, lambda rest: not _can_hold(scope, [*option.requires, *rest]))
        why = (
            f'its benefits need {_quoted(clash)}, which can\'t hold together. Mark the extras with "bonus: true".'
            if all(any(when is benefit.when for benefit in option.benefits) for when in clash)
            else f'it would take {_quoted(clash)}, which can\'t be. A penalty that always applies has no "when".'
        )
        problems.warn(
            entry.place,
            f'"{entry.name}" is at best limited: {why}',
            "never-allowed",
            entry.name,
            *_typed(clash),
        )


def check_facts(book: Book, mechanics: Mechanics, problems: Problems) -> None:
    outcomes: dict[str, list[tuple[Scope, list[Tree], Tree]]] = {}
    for scope, gates, tree in _outcomes(mechanics):
        for id_ in scope.facts_behind([tree]):
            outcomes.setdefault(id_, []).append((scope, gates, tree))
    planned = {fact.alone_in for fact in book.facts.values()}
    for fact in book.facts.values():
        if fact.id in planned or any(_changes(fact, *outcome) for outcome in outcomes.get(fact.id, ())):
            continue
        why = (
            "every answer is the same whatever it is"
            if fact.id in outcomes
            else "no rule or shown value uses it"
        )
        message = f'The fact "{fact.id}" changes nothing: {why}. Use it in a rule, or remove it.'
        problems.warn(fact.place, message, "idle-fact", fact.id)


def _outcomes(mechanics: Mechanics) -> Iterator[tuple[Scope, list[Tree], Tree]]:
    """Each thing that an answer shows, with the conditions under which it is shown."""
    options = list(mechanics.rules.values())
    for calculator in mechanics.calculators.values():
        options += [each for id_, each in calculator.options.items() if each is not mechanics.rules.get(id_)]
        if calculator.budget:
            yield calculator.scope, [], calculator.budget.limit.tree
        for value in (value for value in calculator.values if not value.hidden):
            gates = [value.when.tree] if value.when else []
            yield from ((calculator.scope, [], gate) for gate in gates)
            yield calculator.scope, gates, value.expression.tree
    for option in options:
        gates = [requirement.tree for requirement in option.requires]
        yield option.scope, [], ("and", *gates)
        parts = [
            option.cost,
            *(part for each in (*option.benefits, *option.penalties) for part in (each.when, each.amount)),
        ]
        yield from ((option.scope, gates, part.tree) for part in parts if part)
    yield from ((query.calculator.scope, [], query.given) for query in mechanics.lists.values())


def _changes(fact: Fact, scope: Scope, gates: list[Tree], tree: Tree) -> bool:
    """False only where trying the situations has shown that the fact makes no difference."""
    trees = [*gates, tree]
    if len(values := telling_values(fact, trees, scope.values.values())) > _MOST_VALUES:
        return True

    def differs(facts: Facts) -> bool:
        situations = (PartSituation({**facts, fact.id: value}, scope.values) for value in values)
        return (
            len({result_of(tree, now) for now in situations if all(holds(gate, now) for gate in gates)}) > 1
        )

    tried = cases(scope, trees, differs, apart=[fact.id])
    try:
        return any(found for _, found in islice(tried, _MOST_CASES)) or next(tried, None) is not None
    except UndecidedError:
        return True
