"""Rulebinder's public Python API. Every other name in the package may change."""

from rulebinder.api import Book, Entry, Site, load
from rulebinder.engine.answers import Answer
from rulebinder.engine.evaluator import Spread
from rulebinder.model.problems import BookError, QuestionError, RulebinderError

__all__ = [
    "Answer",
    "Book",
    "BookError",
    "Entry",
    "QuestionError",
    "RulebinderError",
    "Site",
    "Spread",
    "load",
]
