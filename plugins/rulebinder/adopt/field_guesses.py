"""Guesses the fields that some entries share, from their labels and from the shape of their first lines."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebinder.adopt.line_shapes import common_shapes
from rulebinder.adopt.samples import Sample
from rulebinder.model.fields import FieldKind
from rulebinder.model.names import KEYWORDS, fold, make_id, title_of
from rulebinder.sources.categories import TAKEN_IDS
from rulebinder.sources.field_values import NUMBER, is_nothing, read_datum

_MOST_FIELDS = 14
_LONGEST_VALUE = 160
_LEADING_NUMBER = re.compile(rf"{NUMBER}(?![dD]\d|-\d\d-\d)\s*([^\W\d]*)")
_COUNTED = re.compile(rf"(?:^|[,;] ){NUMBER} ([^\W\d]+)(?=[,;]|$)")
_NUMBERED = re.compile(rf"(?:^|[,;] )([^\W\d]+:?) {NUMBER}(?=[,;(\[ ]|$)")
_OPENING_WORD = re.compile(r"(?:^|[,;] )([^\W\d]+:?) ")
_NUMBER_ALONE = re.compile(rf"{NUMBER}(?![dD]\d| ?[x×])")
_SPARE_NAMES = ("type", "detail", "more", "extra", "other", "second", "third", "fourth", "fifth", "sixth")


@dataclass
class Guess:
    """`fields` and `patterns` are as book.yml has them. `counts` say how many of the samples have each field."""

    fields: dict[str, Any] = field(default_factory=dict)
    patterns: list[Any] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, label: str, values: Sequence[str], kind: FieldKind | None = None) -> str:
        id_ = make_id(label).replace("-", "_")
        id_ = f"its_{id_}" if id_ in (*TAKEN_IDS, *KEYWORDS) or not id_[:1].isalpha() else id_
        kind = kind or _kind(values)
        self.fields.setdefault(
            id_,
            kind
            if fold(title_of(id_)) == fold(label) and not label.isupper()
            else {"type": kind, "label": label},
        )
        self.counts[id_] += len(values)
        return id_


def guess_fields(samples: Sequence[Sample], columns: Mapping[str, set[str]]) -> Guess:
    """`columns` are the values under each title among the book's tables, which suggest names for fields."""
    guess = Guess()
    enough = max(len(samples) // 4, 3)
    lines = [line for sample in samples for line in sample.lines[:1] if _is_stat_line(line)]
    runs = [line for sample in samples for line in [*filter(_is_run_of_counts, sample.lines)][:1]]
    if 2 * len(lines) > len(samples):
        if not _add_counts(guess, lines, enough):
            _add_shapes(guess, lines, columns)
    elif 2 * len(runs) > len(samples):
        _add_counts(guess, runs, enough)
    labels = Counter(label for sample in samples for label in sample.labels)
    for label in [label for label, count in labels.items() if count >= enough][:_MOST_FIELDS]:
        values = [sample.labels[label] for sample in samples if label in sample.labels]
        middle = sorted(values, key=len)[len(values) // 2]
        # A sentence after a label is part of the text.
        is_sentence = middle.endswith(".") and len(middle.split()) > 6
        if make_id(label) and len(middle) <= _LONGEST_VALUE and not is_sentence:
            is_list = any(label in sample.lists for sample in samples)
            guess.add(
                label, [value for value in values if not is_nothing(value)], "list" if is_list else None
            )
    return guess


def add_name_patterns(guess: Guess, names: Sequence[str]) -> None:
    """For headings such as "Flask, 2 uses" or "Rope (1 coin)"."""
    enough = max(len(names) // 10, 2)
    units = Counter(
        unit.removesuffix("s") for name in names for unit in re.findall(r", [+]?\d+ ([^\W\d]+)", name)
    )
    for unit in (unit for unit, count in units.items() if count >= 2 and units.total() >= enough):
        guess.patterns.append(f"{{name}}, {{{guess.add(unit + 's' * unit.islower(), [], 'number')}}} {unit}")
    asides = [aside[1] for name in names if (aside := re.search(r" \(([^()]*\d[^()]*)\)", name))]
    if len(asides) >= enough or (asides and units.total() >= enough):
        guess.patterns.append(f"{{name}} ({{{guess.add('note', [], 'text')}}})")
    if units.total() >= enough:
        guess.patterns.append("{name}, {}")


def _is_stat_line(line: str) -> bool:
    return 0 < len(line) <= _LONGEST_VALUE and not line.endswith((".", ":", "!", "?", "”", '"'))


def _is_run_of_counts(line: str) -> bool:
    """Such a line is no prose, even if it is long, ends with a stop or follows a description."""
    return max(len(_COUNTED.findall(line)), len(_NUMBERED.findall(line))) > 2


def _add_counts(guess: Guess, lines: list[str], enough: int) -> bool:
    """For lines such as "4 Crew, 1 Mast" or "Crew 4, Masts 2"."""
    if len(counted := _usual(_COUNTED, lines, enough)) > 1:
        for word, count in counted.items():
            guess.patterns.append(f"{{{guess.add(word, [''] * count, 'number')}}} {word}")
    elif len(numbered := _usual(_NUMBERED, lines, enough)) > 1:
        opening = _usual(_OPENING_WORD, lines, enough)
        _add_plain_labels(guess, lines, [word for word in opening if word in numbered or word[1:].isupper()])
    return bool(guess.patterns)


def _usual(expression: re.Pattern[str], lines: list[str], enough: int) -> dict[str, int]:
    words = Counter(word for line in lines for word in expression.findall(line))
    return {word: count for word, count in words.items() if count >= enough}


def _add_plain_labels(guess: Guess, lines: list[str], labels: list[str]) -> None:
    """A value that is no number runs up to the next label, which its pattern must therefore name."""
    any_label = re.compile(rf"((?:^|[,;] )(?:{'|'.join(labels)})) ")
    found: dict[str, list[tuple[str, str]]] = {label: [] for label in labels}
    for line in lines:
        pieces = [*any_label.split(line)[1:], ""]
        for label, value, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
            found[label.lstrip(",; ")].append((value, after))
    for label, pairs in found.items():
        values = [value for value, _ in pairs]
        is_number = sum(bool(_NUMBER_ALONE.match(value)) for value in values) >= 0.8 * len(values)
        kind: FieldKind = "number" if is_number else "choice" if _kind(values) == "choice" else "text"
        id_ = guess.add(label.rstrip(":"), values, kind)
        ends = [""] if is_number else sorted({after for _, after in pairs}, reverse=True)
        guess.patterns += [f"{label} {{{id_}}}{end}" for end in ends]


def _add_shapes(guess: Guess, lines: list[str], columns: Mapping[str, set[str]]) -> None:
    """A second shape's values go to the first one's fields, where they are alike."""
    known: dict[str, set[str]] = {}
    numbers: list[str] = []
    for shape in common_shapes(lines):
        ids: list[str] = []
        for blank in shape.blanks:
            items = {fold(item) for value in blank.values for item in value.split(",")}
            label = (
                (shape.word or "number")
                if blank.is_number
                else _best_name(items, known) or _best_name(items, columns)
            )
            label = label or next(name for name in _SPARE_NAMES if name not in {*known, *ids})
            ids.append(id_ := guess.add(label, blank.values, "number" if blank.is_number else None))
            known.setdefault(id_, set()).update(items)
            numbers += [id_] if blank.is_number else []
        # A shape that has a word in place of the first one's number stands for its zero.
        zeros = {id_: 0 for id_ in numbers if id_ not in ids and shape.word and "0" not in known[id_]}
        guess.counts.update(dict.fromkeys(zeros, len(shape.blanks[0].values)))
        patterns = (form.format(*(f"{{{id_}}}" for id_ in ids)) for form in shape.forms)
        guess.patterns += [{"match": pattern, "set": zeros} if zeros else pattern for pattern in patterns]


def _best_name(items: set[str], named: Mapping[str, set[str]]) -> str:
    """The name under which most of these values stand already."""
    holding = [name for name, values in named.items() if 2 * len(items & values) > len(items)]
    return min(holding, key=lambda name: (len(name.split()), len(named[name] - items)), default="")


def _kind(values: Sequence[str]) -> FieldKind:
    if not values:
        return "text"
    if all(read_datum("yes-no", value, "en") is not None and not value[0].isdigit() for value in values):
        return "yes-no"
    units = Counter(found[1].removesuffix("s") for value in values if (found := _LEADING_NUMBER.match(value)))
    # "5 gold" and "5 silver" can't be compared as numbers.
    if max(units.values(), default=0) >= 0.9 * len(values) and not any(
        ", " in value.partition("(")[0] for value in values
    ):
        return "number"
    lists = [datum for value in values if isinstance(datum := read_datum("list", value, "en"), tuple)]
    items = Counter(item for each in lists for item in each)
    repeated = sum(count for count in items.values() if count > 2)
    if 4 * sum(len(each) > 1 for each in lists) > len(lists):
        return (
            "list"
            if repeated > 0.7 * items.total()
            and not any(each[0].islower() or each[0].isdigit() for each in items)
            else "text"
        )
    is_few = len(set(values)) <= min(max(len(values) // 2, 2), 30) and max(map(len, values)) <= 60
    return "choice" if is_few else "text"
