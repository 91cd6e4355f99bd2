"""Orders documents by their words. browser/search/by-text.js does the same, down to the order of its sums."""

from collections.abc import Callable
from typing import NamedTuple

from rulebinder.search.index import Index
from rulebinder.search.query import QueryWord, telling_words

# Scores are in points. The rarest word, once in a text of the usual length, gives 40.
_FOR_ALL_WORDS, _FOR_NEAR_BOOK = 57, 42
# Of the terms that one word may stand for, the best counts in full and the others by this share.
_OTHER_TERMS = 0.55
_LOOKED_AT_CLOSELY = 60
# For a whole name in the query. A word counts for more if it was typed as the name has it.
_FOR_NAME, _SAME_FORM = 0.3, 1.2
# An entry that the query names comes first if it is within so many points of the best. Of several, the rarer
# name is favored.
_GOOD_ENOUGH, _FOR_SPELLING_OUT = 50, 2


class Scored(NamedTuple):
    document: int
    score: float


def by_text(index: Index, words: list[QueryWord], is_near: Callable[[int], bool | None]) -> list[int]:
    """Best first. `is_near` says whether a document is of the book in hand, or with None leaves it out."""
    whole = 0.0
    for word in words:
        whole += max((trust * index.terms[term].rarity for term, trust in word.terms.items()), default=0)
    sums: dict[int, float] = {}
    for word in words:
        for at, points in (*_points(index, word, whole).items(), *word.related.items()):
            sums[at] = sums.get(at, 0) + points
    rough = _best_first(
        [
            Scored(at, points + index.standing[at] + _FOR_NEAR_BOOK * near)
            for at, points in sums.items()
            if (near := is_near(at)) is not None
        ]
    )
    close = []
    for at, score in rough[:_LOOKED_AT_CLOSELY]:
        named = _named(index, at, words, lambda word: word.terms)
        close.append(Scored(at, score + (named and _FOR_NAME * named * named / whole)))
    close = _best_first(close)
    spelled_out = [
        Scored(at, score + _FOR_SPELLING_OUT * named)
        for at, score in close
        if index.documents[at].kind == "entry"
        and score >= close[0].score - _GOOD_ENOUGH
        and (named := _named(index, at, words, lambda word: word.readings))
    ]
    return list(dict.fromkeys(each.document for each in (*_best_first(spelled_out)[:1], *close, *rough)))


def _points(index: Index, word: QueryWord, whole: float) -> dict[int, float]:
    """What one word gives each document. `whole` is the rarity of all the query's words."""
    found: dict[int, tuple[float, float, float]] = {}
    for number, trust in word.terms.items():
        term = index.terms[number]
        for at, weight in term.weights.items():
            best, total, rarity = found.get(at, (0, 0, 0))
            found[at] = max(best, trust * weight), total + trust * weight, max(rarity, trust * term.rarity)
    return {
        at: best + _OTHER_TERMS * (total - best) + _FOR_ALL_WORDS * rarity / whole
        for at, (best, total, rarity) in found.items()
    }


def _best_first(scored: list[Scored]) -> list[Scored]:
    return sorted(scored, key=lambda each: (-each.score, each.document))


def _named(
    index: Index, at: int, words: list[QueryWord], terms_of: Callable[[QueryWord], dict[int, float]]
) -> float:
    """The rarity of the best of the document's names and keywords that is in the query whole."""
    document, best = index.documents[at], 0.0
    for name in (document.name, *document.aliases, *document.keywords):
        total = 0.0
        for own in telling_words(name, index.lexicon):
            term = index.lexicon.numbers.get(own, -1)
            trust = max(_SAME_FORM if word.text == own else terms_of(word).get(term, 0) for word in words)
            if not trust or term < 0:
                break
            total += trust * index.terms[term].rarity
        else:
            best = max(best, total)
    return best
