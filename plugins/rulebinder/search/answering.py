"""Picks the sentence of a document that answers a query. browser/search/answering.js does the same."""

from rulebinder.search.index import Index
from rulebinder.search.query import QueryWord
from rulebinder.search.words import text_words


def answering(index: Index, at: int, words: list[QueryWord]) -> int:
    """The number of the first sentence that holds the most of the words, or -1 if none holds any.

    The words of its name only say which document is meant, so they don't count.
    """
    document = index.documents[at]

    def terms_in(text: str) -> set[int | None]:
        return {index.lexicon.numbers.get(word) for word in text_words(text)}

    in_name = terms_in(document.name)
    others = [word for word in words if in_name.isdisjoint(word.terms)]
    best, most = -1, 0.0
    for number, held in enumerate(map(terms_in, document.sentences) if others else ()):
        total = 0.0
        for word in others:
            rarities = (
                trust * index.terms[term].rarity for term, trust in word.terms.items() if term in held
            )
            total += max(rarities, default=0)
        if total > most:
            best, most = number, total
    return best
