"""Compiles a calculator's rolls and values, each in the scope that those before it have made."""

from collections.abc import Mapping, Sequence

from rulebinder.engine.calculators import Band, Value, ValueKind
from rulebinder.engine.compiler import Typed
from rulebinder.engine.loading import Loader
from rulebinder.engine.phrases import clauses, in_one_line, unfolded
from rulebinder.engine.scopes import Expression, Scope
from rulebinder.engine.sizes import measure
from rulebinder.engine.trees import Tree, ends, has_own_dice, is_random, names_in
from rulebinder.model.entries import Text, ValueSpec
from rulebinder.model.facts import Fact
from rulebinder.model.problems import Place

MOST_BARS = 60


def add_values(rolls: Mapping[str, Text], specs: Sequence[ValueSpec], loader: Loader) -> tuple[Value, ...]:
    """A roll that uses a value waits until that value is known."""
    loader.scope.later = {*rolls, *(spec.id for spec in specs)}
    waiting, values = dict(rolls), []
    for spec in specs:
        for name, dice in list(waiting.items()):
            if not loader.must_wait(dice):
                _add_roll(name, waiting.pop(name), loader)
        values.append(_add_value(spec, loader))
    for name, dice in waiting.items():
        _add_roll(name, dice, loader)
    return tuple(filter(None, values))


def _is_free(name: str, place: Place, loader: Loader) -> bool:
    if is_taken := name in loader.scope.names or name in loader.scope.rolls:
        loader.problems.error(place, f'"{name}" already names a fact, roll or value. Choose another name.')
    return not is_taken


def _add_roll(name: str, dice: Text, loader: Loader) -> None:
    scope = loader.scope
    if not _is_free(name, dice.place, loader):
        return
    if found := loader.typed(dice, "number", "roll"):
        scope.rolls[name], scope.sizes[name] = found.tree, measure(found.tree, scope)
    else:
        scope.broken.add(name)


def _add_value(spec: ValueSpec, loader: Loader) -> Value | None:
    """None for a value with a mistake, and for one that only holds dice for later."""
    if not _is_free(spec.id, spec.place, loader):
        return None
    scope, text = loader.scope, spec.expression
    named = _name(spec, text, loader) if text else None
    if text and not named:
        scope.broken.add(spec.id)
        return None
    tree: Tree | None = named and named.tree
    kind: ValueKind = "chance" if spec.id in scope.chances else named.kind if named else "outcomes"
    bands = _bands(spec, loader)
    if spec.outcomes:
        kind, tree = "outcomes", _outcomes_tree(spec, bands, loader)
    elif tree and is_random(tree):
        if spec.hidden and not spec.is_amount:
            return None
        kind = "chance" if kind == "truth" else "amount"
        tree = loader.odds(("chance" if kind == "chance" else "spread", tree), (text or spec).place)
    if not tree:
        scope.broken.add(spec.id)
        return None
    return Value(
        spec.id,
        scope.names.get(spec.id) or Fact(spec.id, spec.label, spec.place, "range", 0),
        kind,
        Expression(tree, text.source if text else "", (text or spec).place),
        spec.unit,
        loader.condition(spec.when),
        spec.hidden,
        _chart(spec, tree, loader) if kind in ("chance", "outcomes") else None,
        bands,
    )


def _name(spec: ValueSpec, text: Text, loader: Loader) -> Typed | None:
    """Compiles the value, and makes it a name for later expressions."""
    scope = loader.scope
    described = Fact(spec.id, spec.label, spec.place, "scale" if spec.ordered else "one_of", "", spec.labels)
    if spec.labels:
        found = loader.typed(text, "word", "roll", described)
    else:
        found = loader.typed(text, "number" if spec.is_amount else None, "roll")
    if not found or not _is_within(found, described, text.place, loader):
        return None
    if found.among and not spec.labels:
        described = Fact(spec.id, spec.label, spec.place, found.among.kind, "", found.among.labels)
    elif found.kind != "word":
        described = Fact(spec.id, spec.label, spec.place, "range" if found.kind == "number" else "yes_no", 0)
    scope.names[spec.id], scope.sizes[spec.id] = described, measure(found.tree, scope)
    if is_random(found.tree):
        scope.rolls[spec.id] = found.tree
        return found
    scope.values[spec.id], scope.behind[spec.id] = found.tree, scope.facts_behind([found.tree])
    if _is_chance(found.tree, scope):
        scope.chances.add(spec.id)
    if spec.hidden and found.kind == "truth":
        scope.unfolded[spec.id] = unfolded(found.tree, scope)
    return found


def _is_within(found: Typed, described: Fact, place: Place, loader: Loader) -> bool:
    """Whether every word that a value can turn out to be is one of its own."""
    if found.kind != "word":
        return True
    if is_random(found.tree):
        loader.problems.error(place, 'A word that the dice decide is an outcome. List it under "outcomes".')
        return False
    labels = described.labels or (found.among.labels if found.among else {})
    for end in (end for end in ends(found.tree) if end[0] != "is"):
        name, words = (end[1], loader.scope.names[end[1]].labels) if end[0] == "name" else ("A step", end[1])
        if stray := [word for word in words if word not in labels]:
            loader.problems.error(
                place, f'{name} can be "{stray[0]}", and this value can\'t. Add it to "one_of".'
            )
            return False
    return True


def _is_chance(tree: Tree, scope: Scope) -> bool:
    """Whether a number reads best as a percentage: chances added or multiplied, or what they leave of 1."""
    if tree[0] == "if":
        open_ends = [end for end in ends(tree) if end not in (("is", 0), ("is", 1))]
        return bool(open_ends) and all(_is_chance(end, scope) for end in open_ends)
    if tree[0] in ("+", "-", "*", "min", "max"):
        parts = tree[2:] if tree[:2] == ("-", ("is", 1)) else tree[1:]
        return all(_is_chance(part, scope) for part in parts)
    return tree[0] == "chance" or (tree[0] == "name" and tree[1] in scope.chances)


def _bands(spec: ValueSpec, loader: Loader) -> tuple[Band, ...]:
    """Without those that have a mistake."""
    bands = []
    for outcome in spec.outcomes:
        found = outcome.when and loader.typed(outcome.when, "truth", "roll")
        if found and has_own_dice(found.tree):
            loader.problems.error(
                outcome.place,
                f'All outcomes come from one roll. Put the dice in this value\'s "is", and write "{spec.id}" here. '
                'Or name them under "rolls".',
            )
        elif found or not outcome.when:
            scope, wording = loader.scope, loader.wording
            phrase = (
                in_one_line(clauses(found.tree, scope, wording), wording)
                if found
                else wording.words("otherwise")
            )
            when = found.tree if found else None
            bands.append(
                Band(outcome.id, outcome.label, outcome.place, when, outcome.why or phrase, outcome.text)
            )
    return tuple(bands)


def _outcomes_tree(spec: ValueSpec, bands: tuple[Band, ...], loader: Loader) -> Tree | None:
    if len(bands) < len(spec.outcomes):
        return None
    place: Tree = ("is", len(bands) - 1)
    for at in reversed(range(len(bands) - 1)):
        place = ("if", bands[at].when, ("is", at), place)
    if not names_in(place, "roll"):
        loader.problems.error(
            spec.place, f'No outcome of "{spec.id}" depends on a roll. Put dice in its "is", or use "one_of".'
        )
        return None
    return loader.odds(("bands", tuple(band.id for band in bands), place), spec.place)


def _chart(spec: ValueSpec, tree: Tree, loader: Loader) -> str | None:
    if spec.chart:
        fact = loader.fact(spec.chart)
        if fact and len(fact.values) > MOST_BARS:
            loader.problems.error(
                spec.chart.place, f"A chart has at most {MOST_BARS} bars. Choose a smaller fact."
            )
        return fact.id if fact else None
    facts = [loader.scope.facts[fact] for fact in loader.scope.facts_behind([tree])]
    return next(
        (f.id for f in facts if f.kind in ("range", "scale") and 2 < len(f.values) <= MOST_BARS), None
    )
