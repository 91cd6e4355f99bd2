"""Picks the sentence of a document that answers a query. browser/search/answering.js does the same."""

import re
from itertools import pairwise

from rulebinder.search.index import Index
from rulebinder.search.query import QueryWord
from rulebinder.search.words import text_words
from rulebinder.text.table_sentences import AFTER_A_TITLE, BETWEEN_CELLS

_TWO_CAPITALS = re.compile(r"\b([A-Z])[a-z]+ (?=([A-Z])[a-z])", re.ASCII)


def answering(index: Index, at: int, words: list[QueryWord]) -> int:
    """The number of the first sentence that holds the most of the words, or -1 if none holds any.

    The words of its name only say which document is meant, so they don't count, even if typed in two halves.
    Of equal sentences, one that has such a word first, or in its first cell, is about it.
    "Hull Points" also holds the word "hp".
    """
    document, numbers = index.documents[at], index.lexicon.numbers
    name = text_words(document.name)
    in_name = set(map(numbers.get, name))
    halves = {half for a, b in pairwise(word.text for word in words) if a + b in name for half in (a, b)}
    others = [
        word.terms if in_name.isdisjoint(word.terms) else word.readings
        for word in words
        if in_name.isdisjoint(word.readings) and word.text not in halves
    ]
    best, most = -1, 0.0
    for number, sentence in enumerate(document.sentences if others else ()):
        initials = ["".join(letters).lower() for letters in _TWO_CAPITALS.findall(sentence)]
        held = list(map(numbers.get, [*text_words(sentence), *initials]))
        opening = held[
            : len(text_words(sentence.partition(BETWEEN_CELLS)[0])) if AFTER_A_TITLE in sentence else 1
        ]
        total = 0.0
        for terms in others:
            total += max(
                (
                    trust * index.terms[term].rarity + (term in opening)
                    for term, trust in terms.items()
                    if term in held
                ),
                default=0,
            )
        if total > most:
            best, most = number, total
    return best
