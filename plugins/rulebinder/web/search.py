"""The search index as files. browser/shared/types.d.ts describes them.

Every search needs the names and the lexicon. Of the rest, a query fetches a few small pieces.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import Any

from rulebinder.search.index import Index, Related, Term
from rulebinder.search.query import RELATED_START
from rulebinder.web.data import data_script, shard_of, to_json

# In letters of JSON. A small site's data is one piece. A huge one's has larger pieces, and not ever more.
ONE_PIECE, PIECE = 100_000, 10_000
_MOST_PIECES = 600
_KINDS = ["entry", "section", "calculator", "planner", "list", "page"]
_ALWAYS_GIVEN = 6


def search_files(index: Index) -> Iterator[tuple[str, str]]:
    yield data_script("search/names", _names(index))
    pieces: dict[str, Any] = {}
    rows: dict[str, Sequence[Any]] = {
        "terms": [_postings(term) for term in index.terms],
        "texts": [document.sentences for document in index.documents],
    }
    for kind, own in rows.items():
        pieces[kind] = starts = _starts([len(to_json(row)) for row in own])
        for at, (start, end) in enumerate(pairwise([*starts, len(own)])):
            yield data_script(f"search/{kind}/{at}", own[start:end])
    related = _related(index.related)
    yield from (data_script(f"search/related/{at}", piece) for at, piece in enumerate(related))
    lists = {at: each.cues for at, each in enumerate(index.documents) if each.cues}
    yield from (data_script(f"search/lists/{at}", own.cells) for at, own in lists.items())
    lexicon = {
        "lists": [(at, own.cues) for at, own in lists.items()],
        "terms": ",".join(" ".join(forms) for forms in index.lexicon.terms),
        "endings": list(index.lexicon.endings.items()),
        "filler": " ".join(sorted(index.lexicon.filler)),
        "pieces": pieces | {"related": len(related)},
    }
    yield data_script("search/words", lexicon)


def _names(index: Index) -> dict[str, Any]:
    pages: dict[str, int] = {}
    labels: dict[str, int] = {}
    books: dict[str, list[Any]] = {}
    for each, standing in zip(index.documents, index.standing, strict=True):
        id_ = each.id or each.url.partition("#")[2]
        row = [
            each.name,
            0 if id_ and id_ == "-".join(re.findall("[a-z0-9]+", each.name.lower())) else id_,
            _KINDS.index(each.kind),
            pages.setdefault(each.url.removesuffix(f"#{id_}"), len(pages)),
            labels.setdefault(each.category if each.kind == "entry" else " › ".join(each.place), len(labels)),
            standing,
            each.aliases,
            each.was,
            each.keywords,
        ]
        while len(row) > _ALWAYS_GIVEN and not row[-1]:
            row.pop()
        books.setdefault(each.book, []).append(row)
    return {"kinds": _KINDS, "pages": list(pages), "labels": list(labels), "books": list(books.items())}


def _postings(term: Term) -> list[int]:
    row, last = [term.rarity], 0
    for at, weight in term.weights.items():
        sentences = term.sentences.get(at, ())
        row += (at - last, weight, len(sentences), *sentences)
        last = at
    return row


def _piece_size(total: int) -> float:
    return ONE_PIECE if total <= ONE_PIECE else max(PIECE, total / _MOST_PIECES)


def _starts(sizes: list[int]) -> list[int]:
    """The number of each piece's first row."""
    starts, filled, most = [0], 0, _piece_size(sum(sizes))
    for at, size in enumerate(sizes):
        if filled and filled + size > most:
            starts.append(at)
            filled = 0
        filled += size
    return starts


def _related(related: Related) -> list[list[Any]]:
    """The forms of a word share their documents, and so one row."""
    rows: dict[int, tuple[list[str], list[int], list[int]]] = {}
    for form, weights in related.items():
        if id(weights) not in rows:
            ats = sorted(weights)
            rows[id(weights)] = [], _steps(ats), [weights[at] for at in ats]
        rows[id(weights)][0].append(form)
    total = len(to_json(list(rows.values()))) if rows else 0
    pieces: list[list[Any]] = [[] for _ in range(ceil(total / _piece_size(total)))]
    for row in rows.values():
        pieces[shard_of(row[0][0][:RELATED_START], len(pieces))].append(row)
    return pieces


def _steps(numbers: Iterable[int]) -> list[int]:
    return [later - earlier for earlier, later in pairwise([0, *numbers])]
