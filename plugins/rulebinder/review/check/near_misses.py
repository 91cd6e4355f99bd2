"""Finds words that are one typo away from a name."""

import re
from collections.abc import Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from rulebinder.linking.english import other_numbers
from rulebinder.model.names import fold
from rulebinder.model.problems import Problems
from rulebinder.review.check.book_text import WORD, BookText, Piece

Miss = tuple[int, int, str]
"""Where some words start and end, and the name that they come close to."""

# Short words have too many real neighbors: Rest, Test, Rust. So have words with no capital to set them apart.
_SHORTEST_IN_PHRASE, _SHORTEST_ALONE, _SHORTEST_UNMARKED = 3, 5, 7
_TWO_SLIPS_FROM = 10
_ENDINGS = frozenset(["", "e", "s", "d", "r", "n", "y", "ed", "er", "es", "ly", "on", "or", "ve", "al", "ic"])
_REACH = 80
_JOINTS = re.compile(r"[\s-]+")


def check_near_misses(book_text: BookText, problems: Problems) -> set[str]:
    """Gives the words that it found misspelt."""
    names = [name for entry in book_text.entries for name in (entry.name, *entry.aliases)]
    guesses = _guesses(book_text, names)
    joined = {_JOINTS.sub("", fold(name)): name for name in names if len(name) >= _SHORTEST_UNMARKED}
    titles = {fold(title) for piece in book_text.pieces for title in piece.titles}
    titles |= set(map(fold, book_text.labels))
    misspelt = set()
    for piece, matches in book_text.matches:
        for start, end, name in (*_slips(book_text, piece, guesses), *_respaced(book_text, piece, joined)):
            typed = " ".join(piece.prose[start:end].split())
            if fold(typed) not in titles and not any(m.start <= start and end <= m.end for m in matches):
                misspelt.update(WORD.findall(typed))
                message = f'"{typed}" is not a term. Did you mean "{name}"?'
                problems.warn(piece.lines.place(start), message, "near-miss", typed, name)
    return misspelt


def _guesses(book_text: BookText, names: list[str]) -> dict[str, list[str]]:
    """For each odd word of the book, the words of names that it is close to."""
    counts = book_text.words
    known = {word for name in names for word in WORD.findall(fold(name))}
    telling = (name for name in names if len(name) >= _SHORTEST_UNMARKED)
    known |= {word for name in telling for form in other_numbers(name) for word in WORD.findall(fold(form))}
    by_initial: dict[str, list[str]] = {}
    for word in sorted(known):
        by_initial.setdefault(word[0], []).append(word)
    known |= {word for label in book_text.labels for word in WORD.findall(fold(label))}
    has_lower_names = book_text.book.any_case or any(name[0].islower() for name in names)
    guesses = {}
    for word, count in counts.items():
        lower = fold(word)
        if len(word) < _SHORTEST_IN_PHRASE or lower in known or word.isupper():
            continue
        # A word that the book also writes in lower case, or inflects, is a word of the language.
        ordinary = sum(counts[lower + ending] for ending in ("", "s", "es", "d", "ed", "ing"))
        if ordinary > (2 if word.islower() else 0) or (word.islower() and not has_lower_names):
            continue
        most = 2 if len(word) >= _TWO_SLIPS_FROM else 1
        near = process.extract(lower, by_initial.get(lower[0], ()), scorer=OSA.distance, score_cutoff=most)
        guesses[word] = [
            other
            for other, _, _ in near
            if not _is_derived(lower, other) and count <= max(5, counts[other] + counts[other.title()])
        ]
    return {word: others for word, others in guesses.items() if others}


def _is_derived(word: str, other: str) -> bool:
    """Whether a word has a proper ending where another has its own, as Boarder has beside Boarded."""
    shared = Prefix.similarity(word, other)
    if shared == len(word):
        return other[shared:] in ("s", "ed", "er", "ly") or (other[shared:] in ("d", "r") and word[-1] == "e")
    return any(word[cut:] in _ENDINGS and other[cut:] in _ENDINGS for cut in (shared, shared - 1))


def _slips(book_text: BookText, piece: Piece, guesses: dict[str, list[str]]) -> Iterator[Miss]:
    """Each stretch that would be a name, were one word of it put right."""
    for word in WORD.finditer(piece.prose) if guesses else ():
        if word[0] in guesses:
            found = (_mended(book_text, piece, word, guess) for guess in guesses[word[0]])
            if miss := next(filter(None, found), None):
                yield miss


def _mended(book_text: BookText, piece: Piece, word: re.Match[str], guess: str) -> Miss | None:
    left = max(word.start() - _REACH, 0)
    before, after = piece.prose[left : word.start()], piece.prose[word.end() : word.end() + _REACH]
    right = guess.title() if word[0][0].isupper() else guess
    start, end = len(before), len(before) + len(right)
    match = next((m for m in book_text.exact.find(before + right + after) if m.start <= start < m.end), None)
    if not match or not match.key:
        return None
    is_alone = match.start == start and match.end <= end + len("'s")
    is_marked = word[0][0].isupper() and not piece.opens_sentence(word.start())
    if is_alone and len(guess) < (_SHORTEST_ALONE if is_marked else _SHORTEST_UNMARKED):
        return None
    last = word.end() if is_alone else word.end() + match.end - end
    return left + match.start, last, book_text.targets.entry(match.key).name


def _respaced(book_text: BookText, piece: Piece, joined: dict[str, str]) -> Iterator[Miss]:
    """Names with a space or hyphen too many or too few: Sealegs, Star Board."""
    words = [word for word in WORD.finditer(piece.prose) if word[0][0].isupper()] if joined else []
    for first, word in enumerate(words):
        for last in (last for last in words[first : first + 3] if last.end() - word.start() < _REACH):
            typed = piece.prose[word.start() : last.end()]
            letters = _JOINTS.sub("", typed).lower()
            name = joined.get(letters) or joined.get(letters.removesuffix("s")) or joined.get(letters + "s")
            if name and _JOINTS.findall(" ".join(typed.split())) != _JOINTS.findall(name):
                yield word.start(), last.end(), name
