"""The compiled form of an expression: nested tuples, which the browser gets as nested arrays.

("is", 3)  ("is", True)  ("is", "gale")    a constant
("name", "wind")                           a fact, or an earlier value
("not", a)  ("and", a, b, ...)  ("or", a, b, ...)  ("if", condition, a, b)
("neg", a)  ("+", a, b)  ("-", ...)  ("*", ...)  ("/", ...)  ("//", ...)  ("min", ...)  ("max", ...)
("compare", ("<", "<="), a, b, c)  ("in", a, b, c, ...)
("order", ("calm", "gale"), a)             a word's place on its scale
("dice", 2, 6)  ("count", n, condition)
("roll", "gm")  ("let", "gm", dice, a)     a shared roll, and where it is made
("chance", condition)  ("spread", amount)  the only places for dice
"""

from collections.abc import Iterator
from typing import Any

Tree = tuple[Any, ...]

ODDS = ("chance", "spread")
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_FIRST_BRANCH = {"is": 2, "name": 2, "roll": 2, "dice": 3, "compare": 2, "order": 2, "let": 2}


def branches(tree: Tree) -> tuple[Tree, ...]:
    return tree[_FIRST_BRANCH.get(tree[0], 1) :]


def with_branches(tree: Tree, new: Iterator[Any] | list[Any]) -> Tree:
    return (*tree[: _FIRST_BRANCH.get(tree[0], 1)], *new)


def walk(tree: Tree) -> Iterator[Tree]:
    yield tree
    for branch in branches(tree):
        yield from walk(branch)


def names_in(tree: Tree, kind: str = "name") -> list[str]:
    return list(dict.fromkeys(node[1] for node in walk(tree) if node[0] == kind))


def is_random(tree: Tree) -> bool:
    """Whether it holds dice that no `chance` has turned into a number."""
    return tree[0] in ("dice", "roll") or (tree[0] not in ODDS and any(map(is_random, branches(tree))))


def conjuncts(tree: Tree) -> list[Tree]:
    """The parts that must all hold."""
    return [part for branch in tree[1:] for part in conjuncts(branch)] if tree[0] == "and" else [tree]
