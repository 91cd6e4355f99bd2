"""The names that an expression may use."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebinder.engine.trees import Tree, names_in
from rulebinder.model.facts import Fact
from rulebinder.model.problems import Place


class Expression(NamedTuple):
    tree: Tree
    source: str
    place: Place


class Size(NamedTuple):
    """Bounds on a result and on the work of finding it, known before any situation is."""

    low: int = 0
    high: int = 1
    whole: bool = True
    digits: float = 1
    outcomes: int = 1
    odds_digits: float = 0
    depth: int = 1


@dataclass(slots=True)
class Scope:
    """A book's facts, and the rolls and values that a calculator has named so far.

    `names` describes a value as it does a fact: by its label, and the words or numbers it can be.
    `broken` names failed to load, so their uses get no further error.
    """

    facts: Mapping[str, Fact]
    names: dict[str, Fact]
    broken: set[str] = field(default_factory=set)
    later: set[str] = field(default_factory=set)
    chances: set[str] = field(default_factory=set)
    values: dict[str, Tree] = field(default_factory=dict)
    rolls: dict[str, Tree] = field(default_factory=dict)
    sizes: dict[str, Size] = field(default_factory=dict)
    behind: dict[str, list[str]] = field(default_factory=dict)

    def facts_behind(self, trees: Iterable[Tree]) -> list[str]:
        """The facts that the trees name, directly or through values, in the book's order."""
        found = {fact for tree in trees for name in names_in(tree) for fact in self.behind.get(name, [name])}
        return [fact for fact in self.facts if fact in found]

    def independent(self, trees: Iterable[Tree], held: Iterable[str] = ()) -> list[list[Tree]]:
        """The trees in groups, no two of which share a fact that isn't held still."""
        groups: list[tuple[set[str], list[Tree]]] = []
        still = set(held)
        for tree in trees:
            facts = set(self.facts_behind([tree])) - still
            joined = [group for group in groups if group[0] & facts]
            groups = [group for group in groups if not group[0] & facts]
            groups.append((facts.union(*(g[0] for g in joined)), [t for g in joined for t in g[1]] + [tree]))
        return [group for _, group in groups]
