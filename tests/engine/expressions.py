"""Random expressions over the facts of boats.py, and what Python makes of them."""

import re
from fractions import Fraction
from functools import cache

from hypothesis import strategies as st

from tests.engine.boats import FACTS

WINDS, POSTS = list(FACTS["wind"]["scale"]), list(FACTS["post"]["one_of"])
SIGNS = st.sampled_from(["==", "!=", "<", "<=", ">", ">="])


def written(template, *parts):
    return st.tuples(*parts).map(lambda drawn: template.format(*drawn))


def number(depth):
    """Arithmetic is left without brackets, so that precedence is tried too."""
    plain = st.sampled_from(["grit", "crew", "1", "2", "7"])
    if not depth:
        return plain
    a = number(depth - 1)
    return st.one_of(
        plain,
        written("{} {} {}", a, st.sampled_from(["+", "-", "*", "/", "//"]), a),
        written("{}({})", st.sampled_from(["-", ""]), a),
        written("-{}", a),
        written("{}({}, {})", st.sampled_from(["min", "max"]), a, a),
        written("({} if {} else {})", a, truth(depth - 1), a),
    )


def truth(depth):
    winds = st.sampled_from(WINDS)
    plain = st.sampled_from(["rope", "lamp", "post == helm", "hold != post", "post not in [helm, hold]"])
    plain |= written("wind {} {}", SIGNS, winds) | written("{} {} wind {} {}", winds, SIGNS, SIGNS, winds)
    if not depth:
        return plain
    a, t = number(depth - 1), truth(depth - 1)
    return st.one_of(
        plain,
        written("{} {} {}", a, SIGNS, a),
        written("{} {} {} {} {}", a, SIGNS, a, SIGNS, a),
        written("{} in [{}, {}]", a, a, a),
        written("{} {} {}", t, st.sampled_from(["and", "or"]), t),
        written("not {}", t),
        written("({} if {} else {})", t, t, t),
    )


SITUATIONS = st.fixed_dictionaries(
    {
        "wind": st.sampled_from(WINDS),
        "post": st.sampled_from(POSTS),
        "rope": st.booleans(),
        "lamp": st.booleans(),
        "grit": st.integers(-3, 5),
        "crew": st.integers(0, 4),
    }
)


@cache
def _exact(source):
    return compile(re.sub(r"\d+|grit|crew", r"F(\g<0>)", source), "", "eval")


def in_python(source, facts):
    names = {word: at for words in (WINDS, POSTS) for at, word in enumerate(words)}
    names |= {fact: names.get(value, value) for fact, value in facts.items()}
    try:
        return eval(_exact(source), {"F": Fraction}, names)
    except ZeroDivisionError:
        return None
