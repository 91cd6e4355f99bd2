"""Keeps work from one build to the next, under `mkdocs serve`."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    """Results by slot, each with the inputs that it was made from. A slot holds only its latest result."""

    def __init__(self) -> None:
        self._slots: dict[Hashable, tuple[object, Any]] = {}

    def get(self, slot: Hashable, inputs: object, make: Callable[[], T]) -> T:
        kept = self._slots.get(slot)
        if kept is None or kept[0] != inputs:
            kept = self._slots[slot] = (inputs, make())
        result: T = kept[1]
        return result
