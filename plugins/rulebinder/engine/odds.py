"""Exact odds, by icepool.

Facts are written into the tree as constants first. Such a closed tree says all there is to know, so
it is the key under which its result is kept, and a table's cells share most of their work. A
condition is kept as its chance and not as a die, since a table asks for thousands of them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from math import comb, lcm
from typing import Any, TypeAlias

import icepool

from rulebinder.engine.evaluator import ARITHMETIC, Spread, evaluate
from rulebinder.engine.trees import MIRRORED, ODDS, Tree, branches, with_branches

Die: TypeAlias = icepool.Die
_CONDITIONS = ("not", "and", "or", "compare", "in")
_KEPT = 50_000


def odds(tree: Tree, situation: Mapping[str, Any]) -> Fraction | Spread:
    """The result of a `chance` or a `spread`."""
    closed = _closed(tree[1], "name", situation)
    return _chance(closed) if tree[0] == "chance" else _spread(closed)


def _closed(tree: Tree, kind: str, known: Mapping[str, Any]) -> Tree:
    """The tree with names, or one shared roll, as constants, and what follows from them worked out."""
    if tree[0] == kind and (kind == "name" or tree[1] in known):
        return ("is", known[tree[1]])
    if not (below := branches(tree)) or (kind == "roll" and tree[0] in ODDS):
        return tree
    parts = [_closed(branch, kind, known) for branch in below]
    if tree[0] == "if" and parts[0][0] == "is" and parts[0][1] is not None:
        return parts[1] if parts[0][1] else parts[2]
    tree = with_branches(tree, parts)
    for part in parts:
        if part[0] != "is":
            return tree
    try:
        return tree if tree[0] in ("count", "let") else ("is", evaluate(tree, {}))
    except ZeroDivisionError:
        return ("is", None)


@lru_cache(maxsize=_KEPT)
def _spread(tree: Tree) -> Spread:
    die = _die(tree)
    return Spread(tuple((result, Fraction(ways, die.denominator())) for result, ways in die.items()))


@lru_cache(maxsize=_KEPT)
def _chance(tree: Tree) -> Fraction:
    op = tree[0]
    if op == "is":
        return Fraction(evaluate(tree, {}))
    if op == "not":
        return 1 - _chance(tree[1])
    if op in ("and", "or"):
        undecided = Fraction(1)
        for branch in tree[1:]:
            if undecided:
                undecided *= _chance(branch) if op == "and" else 1 - _chance(branch)
        return undecided if op == "and" else 1 - undecided
    if op == "compare" and len(tree) == 4:
        return _compared(_die(tree[2]), tree[1][0], _die(tree[3]))
    cases = list(_cases(tree))
    return sum((ways * _chance(case) for case, ways in cases), Fraction()) / sum(ways for _, ways in cases)


def _compared(a: Die, sign: Any, b: Die) -> Fraction:
    if len(a) < len(b):
        a, sign, b = b, MIRRORED.get(sign, sign), a
    ways = sum(times * a.quantity(sign, result) for result, times in b.items())
    return Fraction(ways, a.denominator() * b.denominator())


def _cases(tree: Tree) -> Iterator[tuple[Tree, int]]:
    """What is left of a tree once the part that the rest depends on is rolled, and in how many ways."""
    op = tree[0]
    for result, ways in _die(tree[{"let": 2, "compare": 3}.get(op, 1)]).items():
        rolled = ("is", result)
        if op == "let":
            yield _closed(tree[3], "roll", {tree[1]: result}), ways
        elif op == "if":
            yield tree[2] if result else tree[3], ways
        elif op == "count":
            yield ("count", rolled, tree[2]), ways
        elif op == "in":
            yield ("or", *(("compare", ("==",), rolled, listed) for listed in tree[2:])), ways
        else:
            first = ("compare", tree[1][:1], tree[2], rolled)
            yield ("and", first, ("compare", tree[1][1:], rolled, *tree[4:])), ways


@lru_cache(maxsize=_KEPT)
def _die(tree: Tree) -> Die:
    """Yes and no are 1 and 0 here, as the cache can't tell them apart."""
    op = tree[0]
    if op == "is" or op in ODDS:
        result = evaluate(tree, {})
        return icepool.Die([int(result) if isinstance(result, bool) else result])
    if op == "dice":
        rolled: Die = tree[1] @ icepool.d(tree[2])
        return rolled
    if op in _CONDITIONS:
        return _passes(1, _chance(tree))
    if op == "count" and tree[1][0] == "is":
        tries = int(evaluate(tree[1], {}))
        return _passes(tries, _chance(tree[2])) if tries > 0 else icepool.Die([0])
    if op in ("count", "let", "if"):
        return _mixed((_die(case), ways) for case, ways in _cases(tree))
    dice = [_die(branch) for branch in branches(tree)]
    function: Callable[..., Any] = tree[1].index if op == "order" else ARITHMETIC[op]
    if len(dice) == 1:
        return dice[0].unary_operator(function)
    return reduce(lambda a, b: a.binary_operator(b, function), dice)


@lru_cache(maxsize=_KEPT)
def _passes(tries: int, chance: Fraction) -> Die:
    hit, miss = chance.numerator, chance.denominator - chance.numerator
    ways = {n: comb(tries, n) * hit**n * miss ** (tries - n) for n in range(tries + 1)}
    return icepool.Die({n: count for n, count in ways.items() if count})


def _mixed(dice: Iterable[tuple[Die, int]]) -> Die:
    """One of the dice, chosen by weight. icepool's own mixing is quadratic in their number."""
    weighted = list(dice)
    common = lcm(*(die.denominator() for die, _ in weighted))
    ways: dict[Any, int] = {}
    for die, weight in weighted:
        scale = weight * (common // die.denominator())
        for result, count in die.items():
            ways[result] = ways.get(result, 0) + scale * count
    return icepool.Die(ways)
