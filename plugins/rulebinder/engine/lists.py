"""Derives what a rule prints: its requirements and benefits, and the options that are open under it."""

from collections.abc import Mapping
from typing import NamedTuple

from rulebinder.engine.calculators import CompiledBenefit, Condition, Option, OptionQuery, Phrase
from rulebinder.engine.search import may_hold
from rulebinder.engine.trees import Tree, branches, conjuncts, walk
from rulebinder.model.entries import Entry
from rulebinder.model.names import make_id


class OpenOption(NamedTuple):
    """`is_limited` where some benefit is withheld however the rest of the situation is."""

    entry: Entry
    needs: list[Phrase]
    is_limited: bool


def formula(option: Option, benefit: CompiledBenefit) -> str:
    """A benefit's amount for a page, where there is no situation to work it out in: "1d4 + Tier".

    Empty where the benefit's own text names every fact, die and number in it.
    """
    if not benefit.amount:
        return ""
    amount, text = option.wording.amount, f"-{make_id(benefit.text.source)}-"
    parts = [node for node in walk(benefit.amount.tree) if not branches(node)]
    if all(f"-{make_id(amount(part))}-" in text for part in parts):
        return ""
    return f"{amount(benefit.amount.tree)} {benefit.unit}".strip()


def terms_of_picking(option: Option, entries: Mapping[str, Entry]) -> str:
    """What a budget asks for an option: "Costs 2 · Up to 3×"."""
    words = option.wording.words
    terms = [words("cost", cost=option.wording.amount(option.cost.tree))] if option.cost else []
    if option.entry.rule and (option.entry.rule.times or 0) > 1:
        terms.append(words("up_to_times", times=option.times))
    if rivals := [entries[id_].name for id_ in sorted(option.excludes)]:
        terms.append(words("excluded_by", other=words.join("or", rivals)))
    return " · ".join(terms)


def open_options(query: OptionQuery) -> list[OpenOption]:
    """Each option that can be open while the query's condition holds, and what else it needs."""
    found = []
    for option in query.calculator.options.values():
        trees = [query.given, *(requirement.tree for requirement in option.requires)]
        if may_hold(option.scope, trees):
            needs = [need for r in option.requires if (need := _still_needed(r, query.given, option))]
            whens = [benefit.when.tree for benefit in option.benefits if benefit.when and not benefit.bonus]
            found.append(OpenOption(option.entry, needs, not may_hold(option.scope, trees + whens)))
    return found


def _still_needed(requirement: Condition, given: Tree, option: Option) -> Phrase | None:
    parts = conjuncts(requirement.tree)
    left = [part for part in parts if may_hold(option.scope, [given], [part])]
    if not left:
        return None
    if len(left) == len(parts) or not isinstance(requirement.phrase, str):
        return requirement.phrase
    return option.wording.condition(left[0] if len(left) == 1 else ("and", *left))
