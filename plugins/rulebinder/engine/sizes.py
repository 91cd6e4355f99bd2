"""Refuses, at load, an expression whose numbers or odds would be too large to work out."""

from math import log10, prod

from rulebinder.engine.scopes import Scope, Size
from rulebinder.engine.syntax import ExpressionError
from rulebinder.engine.trees import ODDS, Tree, branches
from rulebinder.model import limits


def measure(tree: Tree, scope: Scope) -> Size:
    size = _size(tree, scope)
    if size.digits > limits.RESULT_DIGITS:
        raise ExpressionError(
            f"This could give a number past the limit of {limits.RESULT_DIGITS:,} digits. Use smaller numbers."
        )
    if size.depth > limits.VALUE_CHAIN_DEPTH:
        raise ExpressionError(
            f"Values build on each other past the limit of {limits.VALUE_CHAIN_DEPTH} levels here. Use fewer."
        )
    return size


def _between(low: int, high: int) -> Size:
    return Size(low, high, digits=log10(max(-low, high, 1)))


def _size(tree: Tree, scope: Scope) -> Size:
    op = tree[0]
    if op == "is":
        return _between(tree[1], tree[1]) if type(tree[1]) is int else Size()
    if op == "name":
        fact = scope.names[tree[1]]
        return scope.sizes.get(tree[1]) or _between(fact.low, fact.high)
    if op == "roll":
        return scope.sizes[tree[1]]._replace(outcomes=1, steps=0, odds_digits=0)
    if op == "dice":
        _, number, sides = tree
        return _between(number, number * sides)._replace(
            outcomes=number * (sides - 1) + 1, odds_digits=number * log10(sides), steps=(number * sides) ** 2 // 2
        ) if number > 1 else _between(1, sides)._replace(outcomes=sides, odds_digits=log10(sides))  # fmt: skip
    parts = [measure(branch, scope) for branch in branches(tree)]
    depth = 1 + max(part.depth for part in parts)
    if op in ODDS:
        _check_odds(tree, parts[0], scope)
        return Size(whole=False, digits=parts[0].odds_digits, depth=depth)
    steps, odds_digits = sum(part.steps for part in parts), sum(part.odds_digits for part in parts)
    result, pairs = _result(op, parts), prod(part.outcomes for part in parts)
    if op == "count":
        steps += parts[0].outcomes * result.high**2
        pairs, odds_digits = result.high + 1, parts[0].odds_digits + result.high * parts[1].odds_digits
    elif op == "let":
        steps += parts[0].outcomes * (parts[1].steps + 10)
    elif op in ("min", "max", "and", "or", "if"):
        pairs = sum(part.outcomes for part in parts)
        steps += pairs * max(part.outcomes for part in parts)
    else:
        steps += pairs
    outcomes = min(pairs, result.high - result.low + 1) if result.whole else pairs
    is_certain = all(part.outcomes == 1 for part in parts) and op != "count"
    return result._replace(
        outcomes=1 if is_certain else outcomes, odds_digits=odds_digits, steps=steps, depth=depth
    )


def _result(op: str, parts: list[Size]) -> Size:
    a, b = parts[0], parts[-1]
    if op == "let":
        return b
    if op == "neg":
        return a._replace(low=-a.high, high=-a.low)
    if op == "order":
        return Size(high=limits.FACT_NUMBER)
    if op == "count":
        if not a.whole or a.high > limits.DICE:
            raise ExpressionError(
                f"count() takes a whole number of tries, up to {limits.DICE}. Use // to divide, or min() to cap it."
            )
        return _between(0, max(a.high, 0))
    if op in ("min", "max", "if"):
        parts = parts[1:] if op == "if" else parts
        low = (max if op == "max" else min)(part.low for part in parts)
        high = (min if op == "min" else max)(part.high for part in parts)
        return Size(low, high, all(part.whole for part in parts), max(part.digits for part in parts))
    if op in ("+", "-"):
        ends = [a.low + b.low, a.high + b.high] if op == "+" else [a.low - b.high, a.high - b.low]
    elif op == "*":
        ends = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
    elif op in ("/", "//"):
        least = b.low if b.low > 0 else 1
        most = -(-max(-a.low, a.high) // least) * (1 if b.whole else 10 ** int(b.digits + 1))
        ends = [0 if a.low >= 0 and b.low >= 0 else -most, most]
    else:
        return Size()
    size = _between(min(ends), max(ends))
    if op == "//" or (op != "/" and a.whole and b.whole):
        return size
    return size._replace(whole=False, digits=a.digits + b.digits + 0.3)


def _check_odds(tree: Tree, rolled: Size, scope: Scope) -> None:
    if rolled.steps > limits.DICE_PAIRS or rolled.odds_digits > limits.RESULT_DIGITS:
        raise ExpressionError(
            f"These dice can fall in too many ways to work out: past the limit of {limits.DICE_PAIRS:,} steps "
            f"or {limits.RESULT_DIGITS:,} digits. Use fewer or smaller dice."
        )
    counts = {fact: len(scope.facts[fact].values) for fact in scope.facts_behind([tree])}
    cells = prod(counts.values())
    numbers = cells * (rolled.outcomes if tree[0] == "spread" else 1)
    if cells > limits.ODDS_CELLS or max(cells * rolled.steps, 100 * numbers) > limits.ODDS_STEPS:
        largest = ", ".join(f"{fact} ({counts[fact]:,})" for fact in sorted(counts, key=lambda f: -counts[f]))
        raise ExpressionError(
            f"These odds need a table of {cells:,} situations, past the limit of {limits.ODDS_CELLS:,} situations "
            f"or {limits.ODDS_STEPS:,} steps. These facts make it large: {largest}. Narrow them, or use fewer."
        )
