"""Rulebinder's public Python API. Every other name in the package may change."""

from importlib import import_module
from typing import TYPE_CHECKING

from rulebinder.model.problems import BookError, QuestionError, RulebinderError

if TYPE_CHECKING:
    from rulebinder.api import Book, Entry, Result, Site, load
    from rulebinder.engine.answers import Answer
    from rulebinder.engine.evaluator import Spread
    from rulebinder.engine.rolling import Roll, roll
    from rulebinder.presentation.roll_tables.rolling import TableRoll

__all__ = [
    "Answer",
    "Book",
    "BookError",
    "Entry",
    "QuestionError",
    "Result",
    "Roll",
    "RulebinderError",
    "Site",
    "Spread",
    "TableRoll",
    "load",
    "roll",
]
_HOMES = {
    "Answer": "engine.answers",
    "Spread": "engine.evaluator",
    "Roll": "engine.rolling",
    "roll": "engine.rolling",
    "TableRoll": "presentation.roll_tables.rolling",
}


def __getattr__(name: str) -> object:
    """Imports on first use, so that the command can set up a quick start before the heavy modules load."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'api')}"), name)
