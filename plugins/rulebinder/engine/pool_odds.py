"""The exact odds of what is asked of a pool, by icepool. Every part of a question is known by then."""

from collections.abc import Callable, Iterable, Sequence
from operator import mul
from typing import Any, NamedTuple, TypeAlias

import icepool

Die: TypeAlias = icepool.Die


class Question(NamedTuple):
    """`worth` is what one die adds to the answer, and `keep` how many of the highest or lowest add theirs.

    No answer is above `most`.
    """

    op: str
    worth: Callable[[Any], Any]
    keep: int
    most: Any


def exploding_die(sides: int, explosions: int) -> Die:
    """Further explosions add nothing, but the die still ends on a lower face, as it really would."""
    ways = [(sides - 1) * sides ** (explosions - done - 1) for done in range(explosions)] + [1]
    return icepool.Die(
        {done * sides + face: each for done, each in enumerate(ways) for face in range(1, sides)}
    )


def answers(die: Die, size: int, questions: Sequence[Question]) -> list[tuple[tuple[Any, ...], int]]:
    """Each set of answers that one roll of the pool can give, and in how many ways. No dice give 0."""
    if size <= 0:
        return [((0,) * len(questions), 1)]
    first = questions[0]
    if len(questions) == 1 and first.op == "sum":
        found = size @ die
    elif all(each.op in ("sum", "tally") for each in questions):
        return _added_up(die, size, questions)
    elif len(questions) > 1:
        found = _SeveralQuestions(questions, size).evaluate(die.pool(size)).marginals[1:]
        return list(found.items())
    elif first.op == "matches":
        found = die.pool(size).largest_count()
    elif first.keep <= 0:
        found = icepool.Die([0])
    else:
        found = (die.highest if first.op == "highest" else die.lowest)(size, min(first.keep, size))
    return [((answer,), ways) for answer, ways in found.items()]


def _added_up(die: Die, size: int, questions: Sequence[Question]) -> list[tuple[tuple[Any, ...], int]]:
    """The answers travel as the digits of one number, which icepool adds far faster than a vector."""
    half = size * max(abs(each.worth(face)) for each in questions for face in die)
    units = [(2 * half + 1) ** at for at in range(len(questions))]

    def packed(numbers: Iterable[Any]) -> int:
        return sum(map(mul, numbers, units))

    def unpacked(number: int) -> tuple[Any, ...]:
        digits = ((number + half * sum(units)) // unit % (2 * half + 1) - half for unit in units)
        return tuple(min(digit, each.most) for digit, each in zip(digits, questions, strict=True))

    one = die.unary_operator(lambda face: packed(each.worth(face) for each in questions))
    total = icepool.Die([0])
    for _ in range(size):
        total = (total + one).unary_operator(lambda number: packed(unpacked(number)))
    return [(unpacked(number), ways) for number, ways in total.items()]


class _SeveralQuestions(icepool.MultisetEvaluator):  # type: ignore[misc]
    """icepool's own evaluators can't be joined where one starts from the highest die and one from the lowest.

    A state is the number of dice seen so far, and then each answer so far.
    """

    def __init__(self, questions: Sequence[Question], size: int) -> None:
        super().__init__()
        self.questions, self.size = questions, size

    def next_state(self, state: Any, order: Any, face: Any, count: int) -> tuple[Any, ...]:
        seen, *so_far = state or (0,) * (len(self.questions) + 1)
        rest = self.size - seen - count
        below, above = (seen, rest) if order > 0 else (rest, seen)
        for at, (op, worth, keep, most) in enumerate(self.questions):
            if op == "matches":
                so_far[at] = max(so_far[at], count)
            else:
                room = keep - above if op == "highest" else keep - below if op == "lowest" else count
                so_far[at] = min(so_far[at] + worth(face) * max(min(count, room), 0), most)
        return (seen + count, *so_far)
