"""Words a condition in parts, so that the reader is told only of the part that fails."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rulebinder.engine.scopes import Scope
from rulebinder.engine.trees import Tree, replaced, walk
from rulebinder.engine.wording import Wording

_LARGEST_UNFOLDED = 60


class ConditionPart(NamedTuple):
    """One thing that must hold. `unless` is the label of a state that must not, where that is all it says."""

    tree: Tree
    text: str
    unless: str = ""


def unfolded(tree: Tree, scope: Scope) -> Tree:
    """The tree with each hidden yes or no written out, as its name means nothing to the reader."""
    whole = replaced(tree, lambda node: scope.unfolded.get(node[1]) if node[0] == "name" else None)
    return tree if next(islice(walk(whole), _LARGEST_UNFOLDED, None), None) else whole


def clauses(tree: Tree, scope: Scope, wording: Wording) -> list[ConditionPart]:
    """All of them hold exactly where the tree does."""
    return list(dict.fromkeys(_clauses(unfolded(tree, scope), wording)))


def _clauses(tree: Tree, wording: Wording, is_state: bool = False) -> Iterator[ConditionPart]:
    inner: Tree = tree[1] if tree[0] == "not" else ("",)
    if inner[0] == "not":
        yield from _clauses(inner[1], wording)
    elif inner[0] == "or" and not wording.by_values(tree):
        for part in inner[1:]:
            yield from _clauses(("not", part), wording, is_state=True)
    elif tree[0] == "and" and not wording.by_values(tree):
        for part in tree[1:]:
            yield from _clauses(part, wording)
    elif is_state and inner[0] == "name" and not (fact := wording.names[inner[1]]).words.no:
        yield ConditionPart(tree, wording.words("not_while", a=fact.label), fact.label)
    else:
        yield ConditionPart(tree, wording.condition(tree))


def in_one_line(parts: list[ConditionPart], wording: Wording) -> str:
    words = wording.words
    if len(parts) == 1:
        text = parts[0].text
    else:
        texts = [wording.grouped(part.tree) for part in parts if not part.unless]
        states = [part.unless for part in parts if part.unless]
        text = words.join("and", texts + ([words("not_while", a=words.join("or", states))] if states else []))
    return text[:1].upper() + text[1:]
