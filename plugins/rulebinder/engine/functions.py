"""Compiles a call of one of the functions, such as `max(a, b)` or `highest(n, d6)`."""

from collections.abc import Callable

from rulebinder.engine.exploding import odds_tree
from rulebinder.engine.pools import ONE, new_pool, question, tally
from rulebinder.engine.scopes import Kind, Scope
from rulebinder.engine.syntax import NUMBER, ExpressionError
from rulebinder.engine.trees import Tree, has_own_dice, is_random
from rulebinder.model.names import suggest

_EXAMPLES = {
    "min": "min(a, b)",
    "max": "max(a, b)",
    "chance": "chance(d20 >= 10)",
    "count": "count(3, d6 >= 5)",
    "pool": "pool(3, d6)",
    "highest": "highest(3, d6)",
    "lowest": "lowest(3, d6)",
    "matches": "matches(3d6)",
    "sum": "sum(3d6)",
}
_ROUNDING = ("round", "floor", "ceil", "ceiling", "int", "roundup", "rounddown")


def call_tree(name: str, given: int, argument: Callable[[int, Kind], Tree], scope: Scope) -> Tree:
    """`argument` compiles one of the `given` arguments, by its place. Every function gives a number."""
    match name, given:
        case "min" | "max", _ if given > 1:
            return (name, *(argument(at, "number") for at in range(given)))
        case "chance", 1:
            return odds_tree(("chance", argument(0, "truth")), scope)
        case "count", 1:
            return tally(argument(0, "truth"), scope)
        case "count", 2:
            tries, condition = argument(0, "number"), argument(1, "truth")
            if not is_random(condition):
                raise ExpressionError("count() tries a roll several times. Put dice in its condition.")
            return ("count", tries, condition)
        case "pool", 2:
            return new_pool(argument(0, "number"), argument(1, "number"))
        case "matches" | "sum", 1:
            return question(name, argument(0, "number"), scope)
        case "highest" | "lowest", 1 | 2 | 3:
            first, *rest = (argument(at, "number") for at in range(given))
            if given == 3 or (rest and has_own_dice(rest[0])):
                first = new_pool(first, rest.pop(0))
            elif not is_random(first):
                raise ExpressionError(
                    f"{name}() takes dice: {_EXAMPLES[name]}. For two numbers, write max(a, b) or min(a, b)."
                )
            return question(name, first, scope, rest[0] if rest else ONE)
    if name in _EXAMPLES:
        raise ExpressionError(f"{name}() has the wrong number of parts. Write it as: {_EXAMPLES[name]}")
    if name in scope.names or NUMBER.fullmatch(name):
        raise ExpressionError(f'"{name}" is not a function. To multiply, write: {name} * (...)')
    if name.lower() in _ROUNDING:
        raise ExpressionError(
            f'"{name}" is not a function. Round down with a // 3, and up with (a + 2) // 3.'
        )
    raise ExpressionError(f'"{name}" is not a function. {suggest(name, _EXAMPLES)}')
