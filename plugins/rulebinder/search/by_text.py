"""Orders documents by their words. browser/search/by-text.js does the same, down to the order of its sums."""

from collections.abc import Callable
from typing import NamedTuple

from rulebinder.search.index import Index
from rulebinder.search.query import QueryWord, telling_words

_LOOKED_AT_CLOSELY = 60
# What is added for a whole name in the query, and for its words within one sentence, by their rarity.
_ENTRY_NAME, _OTHER_NAME, _SAME_FORM, _ONE_SENTENCE = 750, 150, 1.2, 0.7
# An entry that the query names comes first if it has this share of the best score.
_GOOD_ENOUGH = 0.7
_NEAR_BOOK = 1.3


class Scored(NamedTuple):
    document: int
    score: float
    is_named: bool = False


def by_text(index: Index, words: list[QueryWord], is_near: Callable[[int], bool | None]) -> list[int]:
    """Best first. `is_near` says whether a document is of the book in hand, or with None leaves it out."""
    sums: dict[int, float] = {}
    for word in words:
        best: dict[int, float] = {}
        for term, trust in word.readings.items():
            for at, weight in index.terms[term].weights.items():
                best[at] = max(best.get(at, 0), trust * weight)
        for at, value in (*best.items(), *word.related.items()):
            sums[at] = sums.get(at, 0) + value
    nearness = {at: _NEAR_BOOK if near else 1 for at in sums if (near := is_near(at)) is not None}
    rough = _best_first([Scored(at, sums[at] * index.standing[at] * near) for at, near in nearness.items()])
    whole = 0.0
    for word in words:
        whole += max((trust * index.terms[term].rarity for term, trust in word.readings.items()), default=0)
    close = []
    for at, score, _ in rough[:_LOOKED_AT_CLOSELY]:
        is_entry, named = index.documents[at].kind == "entry", _named(index, at, words)
        for_name = named and (_ENTRY_NAME if is_entry else _OTHER_NAME) * named * named / whole
        for_sentence = _ONE_SENTENCE * index.standing[at] * best_sentence(index, at, words)[1]
        close.append(Scored(at, score + (for_name + for_sentence) * nearness[at], is_entry and named > 0))
    close = _best_first(close)
    first = [each for each in close if each.is_named and each.score >= _GOOD_ENOUGH * close[0].score][:1]
    return list(dict.fromkeys(each.document for each in (*first, *close, *rough)))


def _best_first(scored: list[Scored]) -> list[Scored]:
    return sorted(scored, key=lambda each: (-each.score, each.document))


def _named(index: Index, at: int, words: list[QueryWord]) -> float:
    """The rarity of the best of the document's names and keywords that is in the query whole."""
    document, best = index.documents[at], 0.0
    for name in (document.name, *document.aliases, *document.keywords):
        total = 0.0
        for own in telling_words(name, index.lexicon):
            term = index.lexicon.numbers.get(own, -1)
            trust = max(_SAME_FORM if word.text == own else word.readings.get(term, 0) for word in words)
            if not trust or term < 0:
                break
            total += trust * index.terms[term].rarity
        else:
            best = max(best, total)
    return best


def best_sentence(index: Index, at: int, words: list[QueryWord]) -> tuple[int, float]:
    """The first sentence that holds the most of the words, and their rarity. -1 if none holds any."""
    sums: dict[int, float] = {}
    for word in words:
        best: dict[int, float] = {}
        for term, trust in word.readings.items():
            for sentence in index.terms[term].sentences.get(at, ()):
                best[sentence] = max(best.get(sentence, 0), trust * index.terms[term].rarity)
        for sentence, value in best.items():
            sums[sentence] = sums.get(sentence, 0) + value
    return min(sums.items(), key=lambda pair: (-pair[1], pair[0]), default=(-1, 0))
