"""The index: for each term, the documents that hold it, with BM25's weights worked out."""

from collections import Counter
from collections.abc import Mapping
from math import log
from typing import NamedTuple

from rulebinder.model.memo import Memo
from rulebinder.search.documents import Document
from rulebinder.search.lexicon import Lexicon, filler_of, make_lexicon
from rulebinder.search.words import text_words

# BM25's k1 and b.
_SATURATION, _LENGTH_SHARE = 1.0, 0.6
# How many times a word counts in a name of one word, and once more in the first sentence or a label.
_IN_A_NAME = 4
# An entry's standing, in hundredths of a section's. What a book often refers to is likelier to be sought
# than one of the hundreds of entries in a long category.
_ENTRY, _PER_LINKS, _IN_SHORT_CATEGORY, _LONG_CATEGORY = 110, 13, 85, 300

Related = Mapping[str, Mapping[int, int]]
"""For a word, the documents that are near it in meaning, each with a weight."""


class Term(NamedTuple):
    """`rarity` is its inverse document frequency. It and the weights are in tenths, which keeps files small.

    `weights` and `sentences`, the numbers of those that hold the term, are by document.
    """

    rarity: int
    weights: dict[int, int]
    sentences: dict[int, list[int]]


class Index(NamedTuple):
    """Documents and terms are known by their numbers. A document's score is multiplied by its `standing`."""

    documents: list[Document]
    standing: list[int]
    lexicon: Lexicon
    terms: list[Term]
    related: Related


class _DocumentWords(NamedTuple):
    """`named` says how many times each word of its names and labels counts. `places` are numbers of sentences."""

    named: dict[str, float]
    places: dict[str, list[int]]
    length: int


def make_index(documents: list[Document], languages: Mapping[str, str], memo: Memo) -> Index:
    """`languages` are by book id."""
    names = {" ".join(text_words(each.name)) for each in documents if each.kind == "entry"}
    filler = {language: filler_of(language) - names for language in languages.values()}
    vocabulary: dict[str, set[str]] = {language: set() for language in filler}

    def read(document: Document) -> _DocumentWords:
        language = languages[document.book]
        inputs = document._replace(mentioned=0), filler[language]
        words = memo.get(("words", document.url), inputs, lambda: _read(*inputs))
        vocabulary[language].update(words.named, words.places)
        return words

    words = [read(document) for document in documents]
    lexicon = make_lexicon(vocabulary, frozenset().union(*filler.values()))
    return Index(documents, _standing(documents), lexicon, _terms(words, lexicon), {})


def _read(document: Document, filler: frozenset[str]) -> _DocumentWords:
    def telling(text: str) -> list[str]:
        return [word for word in text_words(text) if word not in filler]

    named: dict[str, float] = dict.fromkeys(telling(" ".join(document.labels)), 1)
    for name in map(telling, (document.name, *document.aliases, *document.keywords)):
        named |= {word: max(named.get(word, 0), _IN_A_NAME / len(name)) for word in name}
    places: dict[str, list[int]] = {}
    for number, sentence in enumerate(document.sentences):
        for word in telling(sentence):
            places.setdefault(word, []).append(number)
    return _DocumentWords(named, places, sum(map(len, places.values())))


def rarity(holders: int, documents: int) -> float:
    return 10 * log(1 + (documents - holders + 0.5) / (holders + 0.5))


def _terms(read: list[_DocumentWords], lexicon: Lexicon) -> list[Term]:
    usual = sum(words.length for words in read) / max(len(read), 1) or 1
    counts: list[dict[int, float]] = [{} for _ in lexicon.terms]
    sentences: list[dict[int, list[int]]] = [{} for _ in lexicon.terms]
    for at, words in enumerate(read):
        share = 1 / (1 - _LENGTH_SHARE + _LENGTH_SHARE * words.length / usual)
        for word, count in words.named.items():
            counts[lexicon.numbers[word]][at] = count
        for word, places in words.places.items():
            term = lexicon.numbers[word]
            counts[term][at] = counts[term].get(at, 0) + share * (len(places) + (places[0] == 0))
            earlier = sentences[term].get(at, ())
            sentences[term][at] = sorted({*earlier, *places}) if earlier or len(places) > 1 else places
    terms = []
    for holders, within in zip(counts, sentences, strict=True):
        own = rarity(len(holders), len(read))
        most = own * (_SATURATION + 1)
        weights = {at: round(most * count / (count + _SATURATION)) or 1 for at, count in holders.items()}
        terms.append(Term(round(own) or 1, weights, within))
    return terms


def _standing(documents: list[Document]) -> list[int]:
    sizes = Counter((each.book, each.category) for each in documents if each.kind == "entry")

    def of_entry(entry: Document) -> int:
        shortness = max(1 - sizes[entry.book, entry.category] / _LONG_CATEGORY, 0)
        return round(_ENTRY + _PER_LINKS * log(1 + entry.mentioned) + _IN_SHORT_CATEGORY * shortness)

    return [of_entry(each) if each.kind == "entry" else 100 for each in documents]
