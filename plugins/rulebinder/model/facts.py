"""Facts: what a calculator asks about the situation."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rulebinder.model.names import fold, suggest_and_list
from rulebinder.model.problems import Place, QuestionError

FactValue = str | int | bool
YES_NO = {"yes": True, "true": True, "no": False, "false": False}


@dataclass(frozen=True, slots=True)
class FactWords:
    """The book's own words for a fact in requirements and on fix buttons. Empty means the default."""

    less: str = ""
    more: str = ""
    down: str = ""
    up: str = ""
    yes: str = ""
    no: str = ""
    to: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Fact:
    id: str
    label: str
    place: Place
    kind: Literal["scale", "one_of", "yes_no", "range"]
    default: FactValue
    labels: Mapping[str, str] = field(default_factory=dict)
    low: int = 0
    high: int = 0
    fixed: bool = False
    words: FactWords = FactWords()
    whose: Literal["party", "member"] | None = None
    best: Literal["highest", "lowest"] | None = None
    is_place: bool = False
    only_with: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    alone_in: str | None = None
    excludes: tuple[str, ...] = ()

    @property
    def values(self) -> Sequence[FactValue]:
        if self.kind == "range":
            return range(self.low, self.high + 1)
        return (False, True) if self.kind == "yes_no" else tuple(self.labels)

    def read(self, typed: object) -> FactValue:
        """The value that someone typed or sent, or a `QuestionError` that lists the right ones."""
        text = spell(int(typed) if isinstance(typed, float) and typed.is_integer() else typed).strip()
        if self.kind == "yes_no":
            if text.lower() in YES_NO:
                return YES_NO[text.lower()]
            raise QuestionError(f'"{text}" is not a value of {self.id}. Use yes or no.')
        if self.kind == "range":
            text = text.replace("−", "-").replace("–", "-")
            if re.fullmatch(r"[-+]?[0-9]{1,18}", text) and self.low <= int(text) <= self.high:
                return int(text)
            raise QuestionError(
                f'"{text}" is not a value of {self.id}. Use a whole number from {self.low} to {self.high}.'
            )
        if text in self.labels:
            return text
        for value, label in self.labels.items():
            if fold(text) in (fold(value), fold(label)):
                return value
        raise QuestionError(f'"{text}" is not a value of {self.id}. {suggest_and_list(text, self.labels)}')


def spell(value: object) -> str:
    """A fact's value as it is written in a book, an address or a command."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def character_facts(facts: Mapping[str, Fact]) -> list[str]:
    """Of a book's facts, those that a reader's character can hold. If none is a member's, any unmarked one may be."""
    whose = "member" if any(fact.whose == "member" for fact in facts.values()) else None
    return [fact.id for fact in facts.values() if fact.whose == whose and not fact.alone_in]
