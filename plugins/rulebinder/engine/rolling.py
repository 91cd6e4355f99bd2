"""One roll of dice notation, for `rulebinder roll` and the API."""

from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any

from rulebinder.engine.dice import RolledDie, read_notation, roll_terms
from rulebinder.engine.evaluator import Spread, evaluate
from rulebinder.engine.exploding import odds_tree
from rulebinder.engine.pools import dice_tree
from rulebinder.engine.scopes import Scope
from rulebinder.engine.sizes import measure
from rulebinder.engine.syntax import ExpressionError
from rulebinder.engine.trees import Tree
from rulebinder.model import limits
from rulebinder.model.books import FORMAT
from rulebinder.model.problems import QuestionError

_D66: Tree = ("+", ("*", ("is", 10), ("dice", 1, 6)), ("dice", 1, 6))


@dataclass(frozen=True, slots=True)
class Roll:
    """How some dice fell."""

    notation: str
    total: int
    dice: tuple[RolledDie, ...]

    def odds(self) -> Spread:
        """Every total that these dice can give, with its exact chance. Raises `QuestionError`."""
        terms = read_notation(self.notation)
        if len(terms) > limits.EXPRESSION_DEPTH:
            raise QuestionError(f"This sum is past the limit of {limits.EXPRESSION_DEPTH} parts. Use fewer.")
        total: Tree = ("is", 0)
        for factor, dice in terms:
            rolled = dice_tree(dice, _D66 if dice.sides == 66 else None) if dice else ("is", 1)
            total = ("+", total, ("*", ("is", factor), rolled))
        scope = Scope({}, {})
        try:
            tree = odds_tree(("spread", total), scope)
            measure(tree, scope)
        except ExpressionError as error:
            raise QuestionError(str(error)) from None
        spread: Spread = evaluate(tree, {})
        return spread

    def to_json(self) -> dict[str, Any]:
        """What `rulebinder roll --json` prints."""
        dice = [die._asdict() | {"faces": list(die.faces)} for die in self.dice]
        return {"format": FORMAT, "notation": self.notation, "total": self.total, "dice": dice}


def roll(dice: str, *, seed: int | None = None) -> Roll:
    """Rolls notation such as `4d6kh3 + 2`. The same seed gives the same roll. Raises `QuestionError`."""
    total, fallen = roll_terms(read_notation(dice), SystemRandom() if seed is None else Random(seed))
    return Roll(dice.strip(), total, tuple(fallen))
