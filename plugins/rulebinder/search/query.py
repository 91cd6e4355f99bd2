"""What was typed, as the terms that it may stand for. browser/search/query.js does the same."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rapidfuzz.distance import OSA

from rulebinder.search.index import Index
from rulebinder.search.lexicon import Lexicon
from rulebinder.search.words import text_words

_MOST_WORDS = 12
_QUOTED = re.compile('["“”„«»]([^"“”„«»]+)["“”„«»]')
_FINISHED = re.compile(r'[\s?.!"“”»]$')
_SHORTEST_ROOT = 3
_MOST_GUESSES = 5
RELATED_START = 4
"""Words that start with so many of the same letters are in one file of related words."""
# How far each way of reading a word is trusted.
_AS_TYPED, _UNFINISHED, _MISTYPED, _LONGER = 1, 0.8, 0.7, 0.5


class QueryWord(NamedTuple):
    """`readings` are terms, each with how far it is trusted. `related` are documents, each with a weight."""

    text: str
    readings: dict[int, float]
    related: Mapping[int, int]


def phrases_in(query: str) -> list[str]:
    """The words of each phrase in quotes, with a space on either side of each."""
    return [spaced(phrase) for phrase in _QUOTED.findall(query) if phrase.strip()]


def spaced(text: str) -> str:
    return f" {' '.join(text_words(text))} "


def telling_words(text: str, lexicon: Lexicon) -> list[str]:
    """Without filler, unless another language of the site has a use for it."""
    words = [word for word in text_words(text) if word in lexicon.numbers or word not in lexicon.filler]
    return list(dict.fromkeys(words))[:_MOST_WORDS]


def read_query(query: str, index: Index) -> list[QueryWord]:
    lexicon, found = index.lexicon, []
    last = [] if _FINISHED.search(query) else text_words(query)[-1:]
    for word in telling_words(query, lexicon):
        term = term_of(word, lexicon)
        alike = (form for form in _forms(word, lexicon) if form[:RELATED_START] == word[:RELATED_START])
        related = next((index.related[form] for form in alike if form in index.related), None)
        is_unfinished = term is None and [word] == last
        readings: dict[int, float] = {}
        if is_unfinished or len(word) > _SHORTEST_ROOT:
            longer = sorted((form for form in lexicon.numbers if form.startswith(word)), key=len)
            readings = _guesses(longer, _UNFINISHED if is_unfinished else _LONGER, lexicon)
        if term is not None:
            readings[term] = _AS_TYPED
        elif not readings and related is None:
            readings = _guesses(_near(word, lexicon), _MISTYPED, lexicon)
        found.append(QueryWord(word, readings, related or {}))
    return found


def term_of(word: str, lexicon: Lexicon) -> int | None:
    return next((lexicon.numbers[form] for form in _forms(word, lexicon) if form in lexicon.numbers), None)


def _forms(word: str, lexicon: Lexicon) -> Iterator[str]:
    yield word
    for cut in range(len(word), _SHORTEST_ROOT - 1, -1):
        yield from (word[:cut] + other for other in lexicon.endings.get(word[cut:], ()))


def _guesses(forms: Iterable[str], trust: float, lexicon: Lexicon) -> dict[int, float]:
    terms = dict.fromkeys(lexicon.numbers[form] for form in forms)
    return dict.fromkeys(list(terms)[:_MOST_GUESSES], trust)


def _near(word: str, lexicon: Lexicon) -> list[str]:
    """The forms that are the fewest slips away. A short word or a number is one slip from too many."""
    forgiven = 0 if re.search("[0-9]", word) else (len(word) > 3) + (len(word) > 7)
    for most in range(1, forgiven + 1):
        if forms := [form for form in lexicon.numbers if OSA.distance(word, form, score_cutoff=most) <= most]:
            return forms
    return []
