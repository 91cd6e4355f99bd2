"""A category's fields as names in expressions. Each option is compiled with its own entry's values put in."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from rulebinder.engine.evaluator import holds, result_of
from rulebinder.engine.syntax import ExpressionError
from rulebinder.engine.trees import OPPOSITE, Tree, branches, is_random, with_branches
from rulebinder.engine.wording import SIGN_WORDS
from rulebinder.language import Words
from rulebinder.model.entries import Entry
from rulebinder.model.facts import Fact, FactWords
from rulebinder.model.fields import Category, CategoryField, Datum, word_values
from rulebinder.model.filters import has_phrase, plain
from rulebinder.model.lists import ids_of, value_id
from rulebinder.model.names import suggest, title_of

MISSING: Tree = ("/", ("is", 1), ("is", 0))
"""A number that the entry lacks. Like any division by zero, it has no answer."""
TRUE: Tree = ("is", True)
FALSE: Tree = ("is", False)
_ON_NUMBERS = ("neg", "+", "-", "*", "/", "//", "min", "max")


@dataclass
class FieldNames:
    """`data` is one entry's. Without it, a field stays a name, which `described` puts into words.

    `is_open` is false where a field has no one value, and `used` notes the fields that were asked for.
    """

    category: Category
    entries: list[Entry]
    words: Words
    is_open: bool = False
    data: Mapping[str, Datum] | None = None
    described: dict[str, Fact] = field(default_factory=dict)
    used: dict[str, CategoryField] = field(default_factory=dict)

    def get(self, name: str, taken: Container[str]) -> CategoryField:
        """`taken` are the names of facts and values."""
        if name in taken and name not in self.described:
            raise ExpressionError(
                f'"{name}" is both a field of {self.category.name} and a fact or value. Rename one.'
            )
        if not self.is_open:
            raise ExpressionError(
                f'"{name}" is a field, which differs from option to option. Use it under "requires", or in a rule.'
            )
        return self.used.setdefault(name, self.category.fields[name])

    def value(self, of: CategoryField) -> Tree:
        """Of a number, or of a yes or no."""
        if of.kind not in ("number", "yes-no"):
            example = f"{of.id} == a-value" if of.kind == "choice" else f"a-value in {of.id}"
            raise ExpressionError(f'"{of.id}" holds words. Compare it with a word or a fact: {example}')
        if self.data is None:
            number = Fact(of.id, of.label, of.place, "range", 1, low=1, high=1)
            return self._named(number if of.kind == "number" else replace(number, kind="yes_no"))
        datum = self.data.get(of.id)
        if of.kind == "yes-no":
            return ("is", bool(datum))
        return _number(datum) if isinstance(datum, int | Fraction) else MISSING

    def test(self, of: CategoryField, sign: str, other: str | tuple[Tree, Fact]) -> Tree:
        """Holds a field of words against a word, or against what gives one of a fact's values.

        `sign` is `in` where the other is sought in the field, and else a comparison with the field on its left.
        """
        self._check(of, sign, other if isinstance(other, str) else other[1])
        if self.data is None:
            return self._in_general(of, sign, title_of(other) if isinstance(other, str) else other[1].label)
        datum = self.data.get(of.id, ())
        own = datum if isinstance(datum, tuple) else (str(datum),)
        if isinstance(other, str):
            return ("is", bool(own) and _has(of, sign, own, other) != (sign == "!="))
        tree, fact = other
        values = list(fact.labels)
        found = [
            at for at, v in enumerate(values) if _has(of, sign, own, v) or _has(of, sign, own, fact.labels[v])
        ]
        if sign == "!=":
            found = [at for at in range(len(values)) if own and at not in found]
        elif found and sign not in ("in", "=="):
            place = found[0]
            found = [
                at for at in range(len(values)) if holds(("compare", (sign,), ("is", place), ("is", at)), {})
            ]
        if len(found) in (0, len(values)):
            return ("is", bool(found))
        return ("in", tree, *(("is", values[at]) for at in found))

    def _check(self, of: CategoryField, sign: str, other: str | Fact) -> None:
        if of.kind == "list" and sign != "in":
            raise ExpressionError(f'"{of.id}" is a list. Ask what is in it: a-value in {of.id}')
        if sign not in ("in", "==", "!=") and (isinstance(other, str) or other.kind != "scale"):
            raise ExpressionError(
                f'"{of.id}" has no order. Use == or "in", or compare it with a fact that is a scale.'
            )
        known = self._values[of.id]
        typed = [other] if isinstance(other, str) else [*other.labels, *other.labels.values()]
        if of.kind != "text" and known and known.isdisjoint(map(value_id, typed)):
            raise ExpressionError(
                f'"{other}" is not a fact, or a value of {of.id}. {suggest(other, sorted(known))}'
                if isinstance(other, str)
                else f"{other.id} and {of.id} have no value in common. {suggest('', sorted(known))}"
            )

    @cached_property
    def _values(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {id_: set() for id_ in self.category.fields}
        for id_, datum in (pair for entry in self.entries for pair in entry.data.items()):
            for words in word_values(datum):
                found[id_] |= ids_of(words)
        return found

    def _named(self, fact: Fact) -> Tree:
        self.described[fact.id] = fact
        return ("name", fact.id)

    def _in_general(self, of: CategoryField, sign: str, other: str) -> Tree:
        """A yes or no whose label is the whole comparison."""
        if sign == "!=":
            return ("not", self._in_general(of, "==", other))
        keys = ("includes", "lacks") if sign == "in" else (SIGN_WORDS[sign], SIGN_WORDS[OPPOSITE[sign]])
        yes, no = (self.words(key, a=of.label, b=other) for key in keys)
        return self._named(Fact(yes, yes, of.place, "yes_no", False, words=FactWords(no=no)))


def _has(of: CategoryField, sign: str, own: tuple[str, ...], word: str) -> bool:
    """As a list's filter finds it."""
    if of.kind == "text" and sign == "in":
        return any(has_phrase(words, plain(word)) for words in own)
    return any(value_id(word) in ids_of(words) for words in own)


def _number(number: int | Fraction) -> Tree:
    whole: Tree = ("is", number.numerator)
    return whole if number.denominator == 1 else ("/", whole, ("is", number.denominator))


def settled(tree: Tree) -> Tree:
    """Without the parts that an entry's values decide, so that a reader is told only what they can change."""
    op, parts = tree[0], [settled(branch) for branch in branches(tree)]
    if op in ("and", "or"):
        decisive = FALSE if op == "and" else TRUE
        rest = [part for part in parts if part not in (TRUE, FALSE)]
        if decisive in parts or not rest:
            return decisive if decisive in parts else parts[0]
        return rest[0] if len(rest) == 1 else (op, *rest)
    if op == "if" and parts[0] in (TRUE, FALSE):
        return parts[1 if parts[0] == TRUE else 2]
    if op == "compare" and len(parts) > 2 and any(map(_is_known, parts)) and not is_random(tree):
        pairs = (("compare", (sign,), *parts[at : at + 2]) for at, sign in enumerate(tree[1]))
        return settled(("and", *pairs))
    whole = with_branches(tree, parts)
    if op not in ("not", "compare", "in", *_ON_NUMBERS):
        return whole
    if MISSING in (parts[:1] if op == "in" else parts):
        return MISSING if op in _ON_NUMBERS else FALSE
    if not all(map(_is_known, parts)):
        return whole
    result = result_of(whole, {})
    if op not in _ON_NUMBERS:
        return ("is", result is True)
    return _number(result) if isinstance(result, int | Fraction) else MISSING


def _is_known(tree: Tree) -> bool:
    return all(part[0] == "is" for part in (tree[1:] if tree[0] == "/" else [tree]))
