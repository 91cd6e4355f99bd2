"""What each recipe of docs/recipes.md gives, from listing every way in which its dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product


def falls(*sides):
    every = list(product(*(range(1, each + 1) for each in sides)))
    return [(fall, Fraction(1, len(every))) for fall in every]


def first(**bands):
    return next(band for band, holds in bands.items() if holds)


def attack(bonus, armor, advantage, disadvantage):
    for fall, chance in falls(20, 20):
        die = max(fall) if advantage else min(fall) if disadvantage else fall[0]
        yield first(critical=die == 20, miss=die == 1 or die + bonus < armor, hit=True), chance


def bands(stat, helped):
    for fall, chance in falls(6, 6):
        total = sum(fall) + stat + helped
        yield first(failure=total < 7, partial=total < 10, success=True), chance


def highest(rating, **_):
    for fall, chance in falls(*[6] * (rating or 2)):
        die = max(fall) if rating else min(fall)
        yield (
            first(critical=rating and fall.count(6) > 1, success=die == 6, partial=die > 3, failure=True),
            chance,
        )


def challenge(stat):
    for (die, a, b), chance in falls(6, 10, 10):
        beaten = (min(die + stat, 10) > a) + (min(die + stat, 10) > b)
        yield (["disaster", None, "triumph"] if a == b else ["failure", "partial", "success"])[beaten], chance


def successes(size, needed):
    """Die by die. Every explosion is a success, so the rolling ends once there are enough."""
    states = Counter({(size, 0, False): Fraction(1)})
    while states:
        before, states = states, Counter()
        for (left, hits, has_one), chance in before.items():
            if hits >= needed + 4:
                yield "superb", chance
            elif not left:
                yield first(success=hits >= needed, blunder=has_one and not hits, failure=True), chance
            else:
                for face in range(1, 11):
                    states[left - (face < 10), hits + (face >= 8), has_one or face == 1] += chance / 10


def percentile(skill):
    for (roll,), chance in falls(100):
        degree = first(
            failure=roll > skill, success=2 * roll > skill, strong=5 * roll > skill, brilliant=True
        )
        yield (
            first(critical=roll == 1, fumble=roll == 100 or (roll > 95 and skill < 50), **{degree: True}),
            chance,
        )


RECIPES = {each.__name__: each for each in (attack, bands, highest, challenge, successes, percentile)}
