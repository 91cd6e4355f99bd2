"""Exact odds, by icepool.

Facts are written into the tree as constants first. Such a closed tree says all there is to know, so
it is the key under which its die is kept, and a table's cells share most of their work.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any, TypeAlias

import icepool

from rulebinder.engine.evaluator import ARITHMETIC, Spread, evaluate
from rulebinder.engine.trees import ODDS, Tree, branches, with_branches

Die: TypeAlias = icepool.Die


def odds(tree: Tree, situation: Mapping[str, Any]) -> Fraction | Spread:
    """The result of a `chance` or a `spread`."""
    die = _die(_closed(tree[1], "name", situation))
    total = die.denominator()
    if tree[0] == "chance":
        return Fraction(die.quantity(True), total)
    return Spread(tuple((outcome, Fraction(ways, total)) for outcome, ways in die.items()))


def _closed(tree: Tree, kind: str, known: Mapping[str, Any]) -> Tree:
    """The tree with names, or one shared roll, as constants, and what follows from them worked out."""
    if tree[0] == kind and (kind == "name" or tree[1] in known):
        return ("is", known[tree[1]])
    if not branches(tree) or (kind == "roll" and tree[0] in ODDS):
        return tree
    parts = [_closed(branch, kind, known) for branch in branches(tree)]
    tree = with_branches(tree, parts)
    if tree[0] == "if" and parts[0][0] == "is" and parts[0][1] is not None:
        return parts[1] if parts[0][1] else parts[2]
    if tree[0] in ARITHMETIC and all(part[0] == "is" and part[1] for part in parts):
        return ("is", evaluate(tree, {}))
    return tree


@lru_cache(maxsize=20_000)
def _die(tree: Tree) -> Die:
    op = tree[0]
    if op == "is" or op in ODDS:
        return icepool.Die([evaluate(tree, {})])
    if op == "dice":
        rolled: Die = tree[1] @ icepool.d(tree[2])
        return rolled
    if op == "let":
        return _map(lambda result: _die(_closed(tree[3], "roll", {tree[1]: result})), _die(tree[2]))
    if op == "count":
        return _map(lambda tries: _passes(tries, tree[2]), _die(tree[1]))
    if op == "if":
        return _map(lambda passed: _die(tree[2] if passed else tree[3]), _die(tree[1]))
    if op in ("and", "or"):
        rest = tree[2] if len(tree) == 3 else (op, *tree[2:])
        return _map(lambda passed: _die(rest) if passed == (op == "and") else passed, _die(tree[1]))
    dice = [_die(branch) for branch in branches(tree)]
    if op in ("min", "max"):
        return reduce(lambda a, b: _map(ARITHMETIC[op], a, b), dice)
    if op in ARITHMETIC:
        return _map(ARITHMETIC[op], *dice)
    return _map(lambda *results: evaluate(with_branches(tree, [("is", r) for r in results]), {}), *dice)


def _passes(tries: Any, condition: Tree) -> Die:
    if tries <= 0:
        return icepool.Die([0])
    once = _die(condition)
    return _binomial(int(tries), Fraction(once.quantity(True), once.denominator()))


@lru_cache(maxsize=20_000)
def _binomial(tries: int, chance: Fraction) -> Die:
    passes: Die = tries @ icepool.Die({1: chance.numerator, 0: chance.denominator - chance.numerator})
    return passes


def _map(function: Any, *dice: Die) -> Die:
    if all(len(die) == 1 for die in dice):
        result = function(*(die.min_outcome() for die in dice))
        return result if isinstance(result, icepool.Die) else icepool.Die([result])
    return icepool.map(function, *dice, star=False).simplify()
