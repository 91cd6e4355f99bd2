"""Compiles each expression that an author wrote, and reports its mistakes with their place."""

from collections.abc import Iterable
from typing import Literal

from rulebinder.engine.calculators import CompiledBenefit, Condition, Option, Value
from rulebinder.engine.compiler import AlreadyReportedError, Kind, Typed, compile_tree, with_rolls
from rulebinder.engine.scopes import Expression, Scope
from rulebinder.engine.sizes import measure
from rulebinder.engine.syntax import ExpressionError
from rulebinder.engine.trees import Tree, is_random
from rulebinder.engine.wording import Wording
from rulebinder.language import Words
from rulebinder.model.books import Book
from rulebinder.model.entries import Entry, Requirement, Rule, Text, ValueSpec
from rulebinder.model.facts import Fact
from rulebinder.model.names import suggest
from rulebinder.model.problems import Place, Problems

MOST_BARS = 60


class Loader:
    """Compiles in one scope: a book's facts, and what one calculator adds to them."""

    def __init__(self, book: Book, words: Words, problems: Problems) -> None:
        self.problems, self.is_blind = problems, book.broken_facts is None
        self.is_partial = book.is_partial
        self.scope = Scope(book.facts, dict(book.facts), set(book.broken_facts or ()))
        self.wording = Wording(self.scope.names, words)

    def typed(
        self,
        text: Text,
        kind: Kind | None,
        dice: Literal["no", "roll", "spread"] = "no",
        among: Fact | None = None,
    ) -> Typed | None:
        try:
            found = compile_tree(text.source, self.scope, kind, among)
            if is_random(found.tree) and dice == "no":
                raise ExpressionError(
                    'Dice go inside chance(...), or in an "amount". Move them to one of those.'
                )
            if is_random(found.tree) and dice == "spread":
                found = found._replace(tree=("spread", with_rolls(found.tree, self.scope)))
            measure(found.tree, self.scope)
        except ExpressionError as error:
            if not self.is_blind:
                self.problems.error(text.place, str(error))
        except AlreadyReportedError:
            pass
        else:
            return found
        return None

    def number(self, text: Text | None, dice: Literal["no", "spread"] = "no") -> Expression | None:
        found = text and self.typed(text, "number", dice)
        return Expression(found.tree, text.source, text.place) if text and found else None

    def condition(self, when: Text | None, text: Text | None = None) -> Condition | None:
        if not when or not (found := self.typed(when, "truth")):
            return None
        phrase = self.wording.condition(found.tree)
        return Condition(found.tree, when.source, when.place, text or phrase[:1].upper() + phrase[1:])

    def requirements(self, requires: Iterable[Requirement]) -> tuple[Condition, ...]:
        return tuple(filter(None, (self.condition(each.when, each.text) for each in requires)))

    def option(self, entry: Entry, rule: Rule) -> Option:
        benefits = tuple(
            CompiledBenefit(
                b.text, self.condition(b.when, b.why), self.number(b.amount, "spread"), b.unit, b.bonus
            )
            for b in rule.benefits
        )
        own = tuple(fact.id for fact in map(self.fact, rule.own) if fact)
        requires = self.requirements(rule.requires)
        return Option(
            entry, self.scope, self.wording, requires, benefits, cost=self.number(rule.cost), own=own
        )

    def fact(self, name: Text | None) -> Fact | None:
        facts = self.scope.facts
        if name and name.source not in facts and name.source not in self.scope.broken and not self.is_blind:
            self.problems.error(name.place, f'"{name.source}" is not a fact. {suggest(name.source, facts)}')
        return facts.get(name.source) if name else None

    def _is_free(self, name: str, place: Place) -> bool:
        if is_taken := name in self.scope.names or name in self.scope.rolls:
            self.problems.error(place, f'"{name}" already names a fact, roll or value. Choose another name.')
        return not is_taken

    def add_roll(self, name: str, dice: Text) -> None:
        if not self._is_free(name, dice.place):
            return
        if found := self.typed(dice, "number", "roll"):
            self.scope.rolls[name], self.scope.sizes[name] = found.tree, measure(found.tree, self.scope)
        else:
            self.scope.broken.add(name)

    def add_value(self, spec: ValueSpec) -> Value | None:
        if not self._is_free(spec.id, spec.place):
            return None
        scope, text = self.scope, spec.expression
        described = Fact(
            spec.id, spec.label, spec.place, "scale" if spec.ordered else "one_of", "", spec.labels
        )
        if spec.labels:
            found = self.typed(text, "word", among=described)
        else:
            found = self.typed(text, "number", "spread") if spec.is_amount else self.typed(text, None)
        if not found or not self._is_within(found, described, text.place):
            scope.broken.add(spec.id)
            return None
        kind: Literal["number", "chance", "truth", "word", "amount"] = found.kind
        if found.among and not spec.labels:
            described = Fact(spec.id, spec.label, spec.place, found.among.kind, "", found.among.labels)
        elif kind != "word":
            described = Fact(spec.id, spec.label, spec.place, "range" if kind == "number" else "yes_no", 0)
        if found.tree[0] == "spread":
            kind = "amount"
        else:
            kind = "chance" if self._is_chance(found.tree) else kind
            scope.sizes[spec.id] = measure(found.tree, scope)
            scope.behind[spec.id] = scope.facts_behind([found.tree])
            scope.names[spec.id], scope.values[spec.id] = described, found.tree
            scope.chances |= {spec.id} if kind == "chance" else set()
        chart = self._chart(spec, found.tree) if kind == "chance" else None
        expression = Expression(found.tree, text.source, text.place)
        return Value(
            spec.id, described, kind, expression, spec.unit, self.condition(spec.when), spec.hidden, chart
        )

    def _is_within(self, found: Typed, described: Fact, place: Place) -> bool:
        """Whether every word that a value can turn out to be is one of its own."""
        labels = described.labels or (found.among.labels if found.among else {})
        for end in _ends(found.tree) if found.kind == "word" else ():
            if end[0] == "name" and (
                stray := [w for w in self.scope.names[end[1]].labels if w not in labels]
            ):
                self.problems.error(
                    place, f'{end[1]} can be "{stray[0]}", and this value can\'t. Add it to "one_of".'
                )
                return False
        return True

    def _is_chance(self, tree: Tree) -> bool:
        """Whether a number reads best as a percentage: a chance, its opposite, or chances multiplied."""
        if tree[0] == "if":
            ends = [end for end in _ends(tree) if end not in (("is", 0), ("is", 1))]
            return bool(ends) and all(map(self._is_chance, ends))
        if tree[0] in ("*", "min", "max"):
            return all(map(self._is_chance, tree[1:]))
        if tree[0] == "-":
            return tree[1] == ("is", 1) and self._is_chance(tree[2])
        return tree[0] == "chance" or (tree[0] == "name" and tree[1] in self.scope.chances)

    def _chart(self, spec: ValueSpec, tree: Tree) -> str | None:
        if spec.chart:
            fact = self.fact(spec.chart)
            if fact and len(fact.values) > MOST_BARS:
                self.problems.error(
                    spec.chart.place, f"A chart has at most {MOST_BARS} bars. Choose a smaller fact."
                )
            return fact.id if fact else None
        facts = [self.scope.facts[fact] for fact in self.scope.facts_behind([tree])]
        return next(
            (f.id for f in facts if f.kind in ("range", "scale") and 2 < len(f.values) <= MOST_BARS), None
        )


def _ends(tree: Tree) -> list[Tree]:
    return [*_ends(tree[2]), *_ends(tree[3])] if tree[0] == "if" else [tree]
