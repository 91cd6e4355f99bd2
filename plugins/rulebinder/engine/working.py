"""Shows the sum behind a value: "14 - 2 = 12". browser/calculator/wording.js does the same in the browser."""

from fractions import Fraction

from rulebinder.engine.calculators import Value
from rulebinder.engine.evaluator import Result, Situation, evaluate, result_of
from rulebinder.engine.trees import Tree
from rulebinder.engine.wording import BINDING


def detail(value: Value, result: Result | None, situation: Situation) -> str:
    """What stands behind a value as it is shown: a number's sum, or a chance as a fraction."""
    if value.kind == "chance" and isinstance(result, int | Fraction):
        return str(result)
    return working(value.expression.tree, situation) if value.kind == "number" else ""


def working(tree: Tree, situation: Situation) -> str:
    """Empty where the result is no sum, or the sum only spells the result."""
    if (result := result_of(tree, situation)) is None:
        return ""
    sum_ = _written(tree, situation, 0)
    return "" if sum_.replace(" ", "") == str(result) else f"{sum_} = {result}"


def _written(tree: Tree, situation: Situation, within: int) -> str:
    op = tree[0]
    if op == "if":
        return _written(tree[2] if evaluate(tree[1], situation) else tree[3], situation, within)
    if op in ("min", "max"):
        return f"{op}({', '.join(_written(part, situation, 0) for part in tree[1:])})"
    if op == "neg":
        return "-" + _written(tree[1], situation, BINDING[op])
    if op not in BINDING:
        text = str(evaluate(tree, situation))
        return f"({text})" if within > 1 and not text.isdigit() else text
    a, b = _written(tree[1], situation, BINDING[op]), _written(tree[2], situation, BINDING[op] + 1)
    if op == "//":
        return f"⌊{a} / {b}⌋"
    text = f"{a} {'×' if op == '*' else op} {b}"
    return f"({text})" if BINDING[op] < within else text
