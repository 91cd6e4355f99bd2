"""Lines up the words of two editions, in time that grows with their length and not with its square."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from rapidfuzz.distance import Levenshtein, MatchingBlock

_SHORT = 2_000
_PHRASE = 8


def shared_runs(old: list[str], new: list[str]) -> list[MatchingBlock]:
    """The runs of words that stayed, in order, and then an empty one at the end of both."""
    anchors = _anchors(old, new) if min(len(old), len(new)) > _SHORT else []
    runs: list[MatchingBlock] = []
    ends = [(0, 0), *anchors, (len(old), len(new))]
    cuts = [cut for start, end in pairwise(ends) for cut in _cuts(old, new, start, end)]
    for (a, b), (a_end, b_end) in pairwise([*cuts, ends[-1]]):
        edits = Levenshtein.editops(old[a:a_end], new[b:b_end], score_hint=_SHORT)
        for each in edits.as_matching_blocks()[:-1]:
            run = MatchingBlock(a + each.a, b + each.b, each.size)
            if runs and (runs[-1].a + runs[-1].size, runs[-1].b + runs[-1].size) == (run.a, run.b):
                runs[-1].size += run.size
            else:
                runs.append(run)
    return [*runs, MatchingBlock(len(old), len(new), 0)]


def _cuts(
    old: list[str], new: list[str], start: tuple[int, int], end: tuple[int, int]
) -> Iterator[tuple[int, int]]:
    """Where the pieces of a stretch begin. One that is long, as it is rewritten or repeats itself, has several.

    Each piece ends halfway along the best line-up of the next few thousand words.
    """
    a, b = start
    yield start
    while min(end[0] - a, end[1] - b) > 2 * _SHORT:
        edits = Levenshtein.editops(old[a : a + 2 * _SHORT], new[b : b + 2 * _SHORT])
        run = next(run for run in edits.as_matching_blocks() if max(run.a, run.b) + run.size >= _SHORT)
        within = max(_SHORT - max(run.a, run.b), 0)
        a, b = a + run.a + within, b + run.b + within
        yield a, b


def _anchors(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """Where a phrase stands that each text has once. Of those, the most that are in the same order in both."""
    places = dict(_single_phrases(new))
    pairs = [
        (at, places[words]) for words, at in _single_phrases(old) if words in places and not at % _PHRASE
    ]
    ends: list[int] = []
    lengths = []
    for _, place in pairs:
        lengths.append(length := bisect_left(ends, place))
        ends[length : length + 1] = [place]
    chain: list[tuple[int, int]] = []
    for pair, length in zip(reversed(pairs), reversed(lengths), strict=True):
        if length == len(ends) - len(chain) - 1:
            chain.append(pair)
    return chain[::-1]


def _single_phrases(words: list[str]) -> Iterator[tuple[str, int]]:
    phrases = [" ".join(words[at : at + _PHRASE]) for at in range(len(words) - _PHRASE + 1)]
    counts = Counter(phrases)
    return ((phrase, at) for at, phrase in enumerate(phrases) if counts[phrase] == 1)
