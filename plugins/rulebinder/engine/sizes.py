"""Refuses, at load, an expression whose numbers or odds would be too large to work out."""

from math import log10, prod

from rulebinder.engine.scopes import Scope, Size
from rulebinder.engine.syntax import ExpressionError
from rulebinder.engine.trees import ODDS, Tree, branches, names_in, walk
from rulebinder.model import limits

Work = list[tuple[Tree, int]]
"""Each part that holds dice, with the steps that it takes once its own parts are known."""

# What things cost in odds.py, where a step is one pair of results added up.
_TO_START = 60
_TO_A_RESULT = 8
_TO_COMPARE = 8
_TO_CLOSE_A_PART = 6


def measure(tree: Tree, scope: Scope, work: Work | None = None) -> Size:
    size = _size(tree, scope, [] if work is None else work)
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


def _size(tree: Tree, scope: Scope, work: Work) -> Size:
    op = tree[0]
    if op == "is":
        return _between(tree[1], tree[1]) if type(tree[1]) is int else Size()
    if op == "name":
        fact = scope.names[tree[1]]
        size = scope.sizes.get(tree[1]) or (_between(fact.low, fact.high) if fact.kind == "range" else Size())
        return size._replace(depth=size.depth + 1, outcomes=1, odds_digits=0)
    if op == "roll":
        return scope.sizes[tree[1]]._replace(outcomes=1, odds_digits=0)
    if op == "dice":
        _, number, sides = tree
        outcomes = number * (sides - 1) + 1
        work.append((tree, outcomes * sides * (number - 1) // 2))
        return _between(number, number * sides)._replace(outcomes=outcomes, odds_digits=number * log10(sides))
    inner: Work = []
    parts = [measure(branch, scope, inner) for branch in branches(tree)]
    work += inner
    depth = 1 + max(part.depth for part in parts)
    if op in ODDS:
        _check_odds(tree, parts[0], inner, scope)
        return Size(whole=False, digits=parts[0].odds_digits, depth=depth)
    result, odds_digits = _result(op, parts), sum(part.odds_digits for part in parts)
    outcomes = prod(part.outcomes for part in parts)
    if op == "count":
        outcomes, odds_digits = result.high + 1, parts[0].odds_digits + result.high * parts[1].odds_digits
    elif op in ("min", "max", "if"):
        outcomes = min(outcomes, sum(part.outcomes for part in parts))
    if result.whole and not _is_word(tree, scope):
        outcomes = min(outcomes, result.high - result.low + 1)
    if op == "let" or any(part.outcomes > 1 for part in parts):
        work.append((tree, _steps(tree, parts, outcomes) * int(1 + odds_digits // 100)))
    return result._replace(outcomes=outcomes, odds_digits=odds_digits, depth=depth)


def _is_word(tree: Tree, scope: Scope) -> bool:
    if tree[0] == "name":
        return bool(scope.names[tree[1]].labels)
    return _is_word(tree[2], scope) if tree[0] == "if" else tree[0] == "is" and isinstance(tree[1], str)


def _steps(tree: Tree, parts: list[Size], outcomes: int) -> int:
    op, counts = tree[0], [part.outcomes for part in parts]
    if op in ("not", "and", "or"):
        return _TO_COMPARE * len(parts)
    if op == "compare" and len(parts) == 2:
        return _TO_COMPARE * (2 + min(counts) * (1 if parts[0].whole and parts[1].whole else 20))
    if op in ("compare", "in"):
        rolled = counts[1:-1] if op == "compare" else counts[:1]
        return 2 * _TO_COMPARE * len(parts) * sum(rolled) * (1 if len(rolled) == 1 else max(rolled))
    if op == "let":
        pairs = counts[0] * (counts[1] + _TO_CLOSE_A_PART * sum(1 for _ in walk(tree[3])))
    elif op == "count":
        pairs = counts[0] * outcomes * (_TO_A_RESULT if counts[0] > 1 else 1)
    elif op in ("min", "max"):
        pairs = outcomes * sum(counts)
    else:
        pairs = sum(counts) if op == "if" else prod(counts)
    fractions = op == "/" or not all(part.whole for part in parts)
    return _TO_START + (pairs + _TO_A_RESULT * outcomes) * (12 if fractions else 1)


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


def _versions(part: Tree, scope: Scope) -> int:
    """How many ways facts and shared rolls can fill a part in. odds.py works each of them out once."""
    made_here = names_in(part, "let")
    rolls = [scope.sizes[roll].outcomes for roll in names_in(part, "roll") if roll not in made_here]
    most = prod(rolls) * prod(len(scope.facts[fact].values) for fact in scope.facts_behind([part]))
    if most == 1 or part[0] in ODDS:
        return most
    if branches(part):
        most = min(most, prod(_versions(branch, scope) for branch in branches(part)))
    if _is_word(part, scope) or any(node[0] in ("dice", *ODDS) for node in walk(part)):
        return most
    # Many facts often come to a few numbers before they meet the dice.
    size = _size(part, scope, [])
    return min(most, size.high - size.low + 1) if size.whole else most


def _check_odds(tree: Tree, rolled: Size, work: Work, scope: Scope) -> None:
    counts = {fact: len(scope.facts[fact].values) for fact in scope.facts_behind([tree])}
    cells = prod(counts.values())
    once = sum(steps for _, steps in work)
    if once > limits.ODDS_STEPS or rolled.odds_digits > limits.RESULT_DIGITS:
        counts = {}
    else:
        each = _TO_CLOSE_A_PART * sum(1 for _ in walk(tree))
        each += _TO_A_RESULT * 2 * rolled.outcomes if tree[0] == "spread" else 0
        steps = cells * (each + once * prod(scope.sizes[roll].outcomes for roll in scope.rolls))
        if steps > limits.ODDS_STEPS:  # That rough bound is quicker to find, and settles most.
            steps = cells * each + sum(steps * _versions(part, scope) for part, steps in work)
        if cells <= limits.ODDS_CELLS and steps <= limits.ODDS_STEPS:
            return
    if not counts:
        raise ExpressionError(
            f"These dice can fall in too many ways to work out: past the limit of {limits.ODDS_STEPS:,} steps "
            f"or {limits.RESULT_DIGITS:,} digits. Use fewer or smaller dice."
        )
    largest = ", ".join(f"{fact} ({counts[fact]:,})" for fact in sorted(counts, key=lambda f: -counts[f]))
    limit = (
        f"{limits.ODDS_CELLS:,}"
        if cells > limits.ODDS_CELLS
        else f"{limits.ODDS_STEPS:,} steps with these dice"
    )
    raise ExpressionError(
        f"These odds need a table of {cells:,} situations, past the limit of {limit}. "
        f"These facts make it large: {largest}. Narrow them, or use fewer."
    )
