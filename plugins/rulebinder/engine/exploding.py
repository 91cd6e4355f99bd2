"""Finds how many explosions of each die must be followed for the odds to be exact.

A die that explodes has no highest result. But once a total has passed all that it is compared with,
further explosions change nothing. So each part of a tree is told the `height` from which its exact
value no longer matters, and passes that on to its own parts.
"""

from math import ceil, log

from rulebinder.engine.pools import ONE, with_rolls
from rulebinder.engine.scopes import Scope
from rulebinder.engine.sizes import EACH_DIE, explosions_counted, measure
from rulebinder.engine.syntax import ExpressionError
from rulebinder.engine.trees import ODDS, QUESTIONS, Tree, branches, ends, replaced, walk, with_branches
from rulebinder.model.limits import RAREST_SHOWN

_NO_END = (
    "Exploding dice have exact odds only where more is better and the mark is fixed, "
    "so they can't be subtracted or set against each other. Give one an end, such as min(d6!, 30)."
)


def odds_tree(tree: Tree, scope: Scope) -> Tree:
    """A `chance`, `spread` or `outcomes` with its shared rolls, and with an end to its explosions."""
    rolled = with_rolls(tree[-1], scope)
    if not any(node[0] == "explode" for node in walk(rolled)):
        return (*tree[:-1], rolled)
    cutter = _ExplosionCutter(scope)
    if not cutter.is_endless(tree[-1]):
        return (*tree[:-1], cutter.follow(rolled, 0))
    # An amount is shown until one die has exploded more often than anyone will see.
    height = _highest(rolled, scope) + _highest(rolled, scope, True, True) - _highest(rolled, scope, True)
    return ("cut", height + 1, cutter.follow(rolled, height + 1))


def _highest(tree: Tree, scope: Scope, one_die: bool = False, explodes: bool = False) -> int:
    def changed(node: Tree) -> Tree | None:
        if node[0] == "explode":
            return ("explode", node[1], ceil(log(RAREST_SHOWN, node[1])) if explodes else 0)
        if node[0] == "pool" and one_die:
            return ("pool", ONE, replaced(node[2], changed))
        return node if node[0] in ODDS else None

    return measure(replaced(tree, changed), scope.for_odds()).high


class _ExplosionCutter:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope.for_odds()
        self.heights: dict[Tree, int] = {}
        self.endless: set[str] = set()
        for name, roll in scope.rolls.items():
            self.endless |= {name} if self.is_endless(roll) else set()

    def is_endless(self, tree: Tree) -> bool:
        op = tree[0]
        if op in ("explode", "roll"):
            return op == "explode" or tree[1] in self.endless
        if op == "tally":
            return explosions_counted(tree, self.scope) > 0
        if op in ("compare", "in", *ODDS):
            return False
        return (all if op == "min" else any)(map(self.is_endless, branches(tree)))

    def follow(self, tree: Tree, height: int) -> Tree:
        """The first pass finds the greatest height of each count, so that all its uses stay one question."""
        self.cut(tree, height)
        return self.cut(tree, height)

    def cut(self, tree: Tree, height: int) -> Tree:
        """The tree, such that wherever it gives less than the real one, it still gives `height` or more."""
        op = tree[0]
        if op == "explode":
            return (op, tree[1], max(-((1 - height) // tree[1]), 0))
        if op in ("roll", "tally"):
            height = self.heights[tree] = max(height, self.heights.get(tree, 0))
        if op == "let":
            body = self.cut(tree[3], height)
            return (op, tree[1], self.cut(tree[2], self.heights.get(("roll", tree[1]), 0)), body)
        if op in ODDS:
            return tree
        if op == "tally":
            self.scope.sizes[EACH_DIE] = measure(self.scope.pool(tree[1])[2], self.scope)
        parts = branches(tree)
        heights = [self._height(tree, at, height) if self.is_endless(p) else 0 for at, p in enumerate(parts)]
        most = [("is", height)] if op == "tally" and self.is_endless(tree) else []
        return with_branches(tree, [*map(self.cut, parts, heights), *most])

    def _height(self, tree: Tree, at: int, height: int) -> int:
        """The height for one endless part of a tree."""
        op, parts, scope = tree[0], branches(tree), self.scope
        others = [part for place, part in enumerate(parts) if place != at]
        limited = [measure(part, scope).high for part in others if not self.is_endless(part)]
        if op in ("compare", "in") and len(limited) == len(others):
            return max(limited) + 1
        if op in ("max", "if", "min"):
            return min(limited) if op == "min" and limited else height
        if op == "tally":
            dice = [end for end in ends(scope.pool(tree[1])[2]) if self.is_endless(end)]
            if at == 0 and all(die[0] == "explode" for die in dice):
                return height * max(die[1] for die in dice) + 1 if self.is_endless(tree) else 0
        elif op in QUESTIONS and at == 0:
            return height
        elif op == "pool" and at == 1:
            return height - min(measure(tree[2], scope).low, 0) * max(measure(tree[1], scope).high, 0)
        elif op in ("+", "-", "*", "/", "//"):
            other = measure(others[0], scope)
            if op == "+":
                return height - other.low
            if op == "*" and other.low >= 0 and other.whole:
                return max(height, 0)
            if op == "-" and at == 0 and limited:
                return height + other.high
            if op in ("/", "//") and at == 0 and limited and other.low >= 0:
                return max(height, 0) * other.high
        raise ExpressionError(_NO_END)
