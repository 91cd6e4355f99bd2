"""Finds phrases that the book capitalizes like terms, and defines nowhere."""

import re
from collections.abc import Callable, Collection, Iterator

from rulebinder.language import base_language
from rulebinder.linking.english import other_numbers
from rulebinder.linking.matcher import Match
from rulebinder.linking.stems import stemmer
from rulebinder.model.names import fold
from rulebinder.model.problems import Problems
from rulebinder.review.check.book_text import WORD, BookText, Piece, times

Words = tuple[str, ...]

_ALL_NOUNS_CAPITALIZED = ("de", "lb")
_WORD = re.compile(r"[^\W\d_][\w\u0300-\u036f]*(?:['’][^\W\d_]+)?")
_JOINT = re.compile(r"\s+(?:of\s+(?:the\s+)?)?|-")
_TITLE_PARTS = re.compile(r"[:(),/\[\]—–.\"]| and | or | - ")
_POSSESSIVE = re.compile(r"['’]s?$")
# A thing that one can have, or have two of, is a term rather than a person or a place.
_COUNTED = re.compile(
    r"an?|your|its|their|each|every|any|another|no|one|two|three|gains?|loses?|takes?|[\dd]*\d"
)
_WORDS_TO_A_USE = 20_000
_MOST_USES_NEEDED = 4
_REACH = 50


def check_undefined(book_text: BookText, misspelt: Collection[str], problems: Problems) -> None:
    book = book_text.book
    language = base_language(book.language)
    if book.any_case or language in _ALL_NOUNS_CAPITALIZED or not next(book_text.entries, None):
        return
    key = _keys(language)
    defined = {key(name) for title in _titles(book_text) for name in (title, *_TITLE_PARTS.split(title))}
    uses: dict[Words, list[tuple[Piece, int, int]]] = {}
    for piece, matches in book_text.matches:
        for start, end in _phrases(book_text, piece, matches):
            words = key(piece.prose[start:end])
            if _is_made_of(words, defined):
                continue
            before, after = (
                key(piece.prose[max(start - _REACH, 0) : start]),
                key(piece.prose[end : end + _REACH]),
            )
            if not _is_part(before, words, after, defined):
                uses.setdefault(words, []).append((piece, start, end))
    # In a long book, a phrase that comes up once or twice is more often a name than a term.
    needed = min(1 + book_text.words.total() // _WORDS_TO_A_USE, _MOST_USES_NEEDED)
    for words, spots in uses.items():
        piece, start, end = spots[0]
        typed = _POSSESSIVE.sub("", " ".join(piece.prose[start:end].split()))
        if any(word in misspelt for word in WORD.findall(typed)):
            continue
        is_counted = any(_COUNTED.fullmatch(piece.word_before(start)) for piece, start, _ in spots)
        if len(spots) >= (needed if is_counted else needed**2 * (2 if len(words) > 1 else 3)):
            problems.warn(
                piece.lines.place(start),
                f'"{typed}" is used like a term, {times(len(spots))}, but nothing defines it. '
                'Add it to the glossary, or list it under "never" in book.yml.',
                "undefined-term",
                typed,
            )


def _keys(language: str) -> Callable[[str], Words]:
    """What the forms of one phrase have in common."""
    stem = stemmer(language) or (lambda word: min([word, *other_numbers(word)], key=lambda w: (len(w), w)))
    stems: dict[str, str] = {}

    def key(phrase: str) -> Words:
        words = [_POSSESSIVE.sub("", word) for word in _WORD.findall(fold(phrase))]
        return tuple(stems.get(w) or stems.setdefault(w, stem(w)) for w in words if w not in ("the", "of"))

    return key


def _titles(book_text: BookText) -> Iterator[str]:
    """All that the book defines in some way, if only by a heading, a bold opening or a row of a table."""
    yield from book_text.labels
    yield from book_text.book.never
    yield from (name for entry in book_text.entries for name in (entry.name, *entry.aliases))
    for piece in book_text.pieces:
        yield from piece.titles
        yield from piece.link_words
        yield from (piece.prose[start:end] for start, end in piece.labels)


def _is_made_of(words: Words, defined: Collection[Words]) -> bool:
    """Whether a phrase is only defined ones in a row, as "Night Watch" may be."""
    ends = [0]
    for end in range(1, len(words) + 1):
        if any(words[start:end] in defined for start in ends[-12:]):
            ends.append(end)
    return ends[-1] == len(words)


def _is_part(before: Words, words: Words, after: Words, defined: Collection[Words]) -> bool:
    """Whether a phrase belongs to a defined one around it: "Run with Wind", "Day or Night Watch"."""
    lefts = [before[-count:] if count else () for count in range(4)]
    rights = [after[:count] for count in range(4)] + (
        [after[2:3]] if after[:1] in (("or",), ("and",)) else []
    )
    return any(left + words + right in defined for left in lefts for right in rights)


def _phrases(book_text: BookText, piece: Piece, matches: list[Match]) -> Iterator[tuple[int, int]]:
    """Each run of capitalized words inside a sentence that holds more than names."""
    prose = piece.prose
    named = {at for match in matches for at in range(match.start, match.end)}
    named |= {at for start, end in piece.labels for at in range(start, end)}
    runs: list[list[re.Match[str]]] = []
    for word in _WORD.finditer(prose):
        if word[0][0].isupper() and not re.split("['’]", word[0])[0].removesuffix("s").isupper():
            if runs and _JOINT.fullmatch(prose, runs[-1][-1].end(), word.start()):
                runs[-1].append(word)
            else:
                runs.append([word])
    for run in runs:
        if piece.opens_sentence(run[0].start()):
            # Only the first word's capital is in doubt, and none is if it's a word like "The" or "Make".
            first = run[0][0].lower()
            if (
                first != "the"
                and not _COUNTED.fullmatch(first)
                and not (book_text.words[first] and piece.word_after(run[-1].end()).isalpha())
            ):
                continue
            run = run[1:]
        if any(word.start() not in named for word in run):
            yield run[0].start(), run[-1].end()
