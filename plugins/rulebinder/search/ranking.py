"""What answers a query, best first: names, and then the text. browser/search/ranking.js does the same."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rulebinder.search.by_name import NameSearch
from rulebinder.search.by_text import best_sentence, by_text
from rulebinder.search.documents import Document
from rulebinder.search.index import Index
from rulebinder.search.query import QueryWord, phrases_in, read_query, spaced
from rulebinder.search.words import folded_words, text_words

LONGEST_QUERY = 200


class Hit(NamedTuple):
    """`sentence` is the one that answers, or else the first."""

    document: Document
    sentence: str


class Ranking:
    """`ands` are the words for "and" in the site's languages."""

    def __init__(self, index: Index, ands: Iterable[str]) -> None:
        self._index = index
        self._names = NameSearch(index.documents, set(folded_words(" ".join(["and", *ands]))))

    def hits(
        self, query: str, wanted: int, near: Sequence[str], book: str = "", category: str = ""
    ) -> list[Hit]:
        """`near` are the books in hand, nearest first. `book` and `category` leave the others out."""

        def place(at: int) -> int:
            document = self._index.documents[at]
            if book not in ("", document.book) or category not in ("", document.category):
                return -1
            return near.index(document.book) if document.book in near else len(near)

        query = query[:LONGEST_QUERY]
        named = [hit.document for hit in self._names.hits(query.strip(), place, wanted)]
        words = read_query(query, self._index)
        rest = by_text(self._index, words, lambda at: None if place(at) < 0 else place(at) < len(near))
        return list(islice(self._answers(named, rest, words, phrases_in(query)), wanted))

    def _answers(
        self, named: list[int], rest: list[int], words: list[QueryWord], phrases: list[str]
    ) -> Iterator[Hit]:
        for at in dict.fromkeys([*named, *rest]):
            document = self._index.documents[at]
            places = [_place_of(phrase, document) for phrase in phrases]
            if None in places:
                continue
            number = (
                max([-1, *(place or 0 for place in places)])
                if phrases or at in named
                else self._answering(at, words)
            )
            yield Hit(document, document.sentences[max(number, 0)] if document.sentences else "")

    def _answering(self, at: int, words: list[QueryWord]) -> int:
        """The words of its name say which document is meant, and the others which sentence."""
        index = self._index
        own = {index.lexicon.numbers.get(word) for word in text_words(index.documents[at].name)}
        return best_sentence(index, at, [word for word in words if own.isdisjoint(word.readings)])[0]


def _place_of(phrase: str, document: Document) -> int | None:
    """The number of the first sentence that holds it, or -1 if a name does."""
    if any(phrase in spaced(name) for name in (document.name, *document.aliases, *document.keywords)):
        return -1
    return next((at for at, sentence in enumerate(document.sentences) if phrase in spaced(sentence)), None)
