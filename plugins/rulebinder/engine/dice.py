"""Reads and rolls dice notation, such as `4d6kh3 + 2`. browser/dice/ does the same in the browser."""

import re
from random import Random
from typing import NamedTuple

from rulebinder.model import limits
from rulebinder.model.problems import QuestionError

DICE = re.compile(r"([0-9]*)d([0-9]+|%|f)(!?)(?:(kh|kl|k|dh|dl)([0-9]*))?", re.I | re.A)
_SIGNS = str.maketrans("−–×xX", "--***")
_EXAMPLES = "Write it as 2d6 + 3, 4d6kh3, 2d20kl1, 4dF, d%, d8! or 2d4 * 10."


class Dice(NamedTuple):
    """Dice of one kind. `sides` is 0 for Fate dice. The highest `keep` count, or the lowest if it is negative."""

    number: int
    sides: int
    explodes: bool
    keep: int


class SumPart(NamedTuple):
    """A part of a sum: some dice times a factor, or the factor alone."""

    factor: int
    dice: Dice | None


class RolledDie(NamedTuple):
    """`faces` holds more than one for a die that exploded, and for a d66."""

    die: str
    faces: tuple[int, ...]
    value: int
    kept: bool = True


def read_dice(text: str) -> Dice | None:
    """None for a word that is not dice. Raises `QuestionError` for dice that can't be rolled."""
    if not (found := DICE.fullmatch(text.lower())):
        return None
    number, sides = int(found[1] or 1), 0 if found[2] == "f" else int(found[2].replace("%", "100"))
    if not 1 <= number <= limits.DICE or not (found[2] == "f" or 1 <= sides <= limits.DIE_SIDES):
        raise QuestionError(
            f'"{text[:30]}" is past the limit. Roll 1 to {limits.DICE} dice of 1 to {limits.DIE_SIDES:,} sides.'
        )
    if found[3] and sides < 2:
        raise QuestionError(f'"{text}" can\'t explode. Leave out the "!", or use a die of two sides or more.')
    how, named = found[4] or "k", int(found[5] or 1) if found[4] else number
    kept = named if how[0] == "k" else number - named
    if not 1 <= kept <= number:
        raise QuestionError(f'"{text[:30]}" keeps too many dice, or none. Keep from 1 to {number}.')
    return Dice(number, sides, bool(found[3]), -kept if how in ("kl", "dh") else kept)


def read_notation(text: str) -> list[SumPart]:
    """Raises `QuestionError` unless the whole text is a sum with dice in it."""
    if len(text) > limits.EXPRESSION_LENGTH:
        raise QuestionError(
            f"This roll is past the limit of {limits.EXPRESSION_LENGTH:,} characters. Split it."
        )
    unreadable = QuestionError(f'"{text[:80]}" can\'t be read as dice. {_EXAMPLES}')
    plain = text.translate(_SIGNS).strip()
    _, *parts = re.split(r"([-+])", plain if plain.startswith(("+", "-")) else "+" + plain)
    terms = []
    for sign, product in zip(parts[::2], parts[1::2], strict=True):
        factor, dice = int(sign + "1"), None
        for word in map(str.strip, product.split("*")):
            if re.fullmatch(r"[0-9]+|[0-9]{1,3}(,[0-9]{3})+", word):
                factor *= int(word.replace(",", ""))
            elif dice or not (dice := read_dice(word)):
                raise unreadable
        if abs(factor) > limits.FACT_NUMBER:
            raise QuestionError(
                f"A number here is past the limit of {limits.FACT_NUMBER:,}. Use a smaller one."
            )
        if dice and dice.sides == 66 and dice.explodes:
            raise QuestionError('A d66 is read as tens and units, and can\'t explode. Leave out the "!".')
        terms.append(SumPart(factor, dice))
    if not any(term.dice for term in terms):
        raise unreadable
    return terms


def roll_terms(terms: list[SumPart], source: Random) -> tuple[int, list[RolledDie]]:
    """The total, and each die in the order in which it fell."""
    total, fallen = 0, []
    for factor, dice in terms:
        rolled = _roll_dice(dice, source) if dice else []
        total += factor * (sum(die.value for die in rolled if die.kept) if dice else 1)
        fallen += rolled
    return total, fallen


def _roll_dice(dice: Dice, source: Random) -> list[RolledDie]:
    rolled = [_roll_die(dice, source) for _ in range(dice.number)]
    ranked = sorted(range(dice.number), key=lambda at: rolled[at].value, reverse=dice.keep > 0)
    return [die._replace(kept=at in ranked[: abs(dice.keep)]) for at, die in enumerate(rolled)]


def _roll_die(dice: Dice, source: Random) -> RolledDie:
    if dice.sides == 66:
        tens, units = source.randint(1, 6), source.randint(1, 6)
        return RolledDie("d66", (tens, units), 10 * tens + units)
    faces = [source.randint(1, dice.sides) if dice.sides else source.randint(-1, 1)]
    while dice.explodes and faces[-1] == dice.sides:
        faces.append(source.randint(1, dice.sides))
    return RolledDie(f"d{dice.sides or 'F'}", tuple(faces), sum(faces))
