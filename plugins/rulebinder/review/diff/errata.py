"""Compares two editions of a site's books."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebinder.language import Words
from rulebinder.model.books import Book, Page
from rulebinder.model.entries import Entry, Text
from rulebinder.model.facts import Fact
from rulebinder.review.diff.editions import Edition
from rulebinder.review.diff.fact_mapping import pair_facts
from rulebinder.review.diff.legality import Effect
from rulebinder.review.diff.pairing import pair_alike, pair_entries
from rulebinder.review.diff.rewording import ERRATA_MARK, Stretch, as_read, compare_words
from rulebinder.review.diff.rule_changes import Rules, compare_rules


class Rewording(NamedTuple):
    """`subject` is an entry, a page or a fact, and `part` says which of its texts changed."""

    subject: Entry | Page | Fact
    part: str
    old: str
    new: str
    words: list[Stretch]


@dataclass
class Errata:
    """One book's. `book` is today's, unless the book is gone. A rename holds the earlier entry, then today's."""

    book: Book
    added: list[Entry] = field(default_factory=list)
    removed: list[Entry] = field(default_factory=list)
    renamed: list[tuple[Entry, Entry]] = field(default_factory=list)
    reworded: list[Rewording] = field(default_factory=list)
    effects: list[tuple[Entry, Effect]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return any((self.added, self.removed, self.renamed, self.reworded, self.effects))

    def reword(self, subject: Entry | Page | Fact, part: str, old: str, new: str) -> None:
        if old != new and (words := compare_words(as_read(old), as_read(new))):
            self.reworded.append(Rewording(subject, part, as_read(old), as_read(new), words))


def compare(old: Edition, new: Edition) -> list[Errata]:
    """The books that changed. What is in a file that had errors is left out, as it was read only in part."""
    broken = {error.place.path for error in old.errors}
    earlier = _earlier_books(old, new)
    found = []
    for id_, book in new.books.items():
        before = earlier.get(id_) or Book(id_, book.title, book.place)
        errata = Errata(book)
        pairs = _compare_entries(errata, before, broken)
        _compare_pages(errata, before, broken)
        if id_ in earlier and before.place.path not in broken:
            _compare_facts(errata, before)
            rules = Rules(before, old.mechanics[before.id]), Rules(book, new.mechanics[id_])
            errata.effects = list(compare_rules(*rules, pairs))
        found.append(errata)
    kept = {book.id for book in earlier.values()}
    found += [
        Errata(book, removed=list(book.entries.values()))
        for book in old.books.values()
        if book.id not in kept
    ]
    return list(filter(None, found))


def _earlier_books(old: Edition, new: Edition) -> dict[str, Book]:
    """By today's id. A book whose folder was renamed, or that moved out of `main`, is known by its entries."""
    earlier = {id_: old.books[id_] for id_, book in new.books.items() if id_ in old.books and book.entries}
    for id_, book in new.books.items():
        for other in old.books.values() if id_ not in earlier else ():
            is_free = all(other is not taken for taken in earlier.values())
            if is_free and 2 * len(other.entries.keys() & book.entries.keys()) > len(other.entries):
                earlier.setdefault(id_, other)
    taken_ids = {book.id for book in earlier.values()}
    return {id_: old.books[id_] for id_ in new.books if id_ in old.books and id_ not in taken_ids} | earlier


def _is_in(entry: Entry, paths: Collection[str]) -> bool:
    return entry.place.path in paths or any(text.place.path in paths for text in entry.texts())


def _compare_entries(errata: Errata, before: Book, broken: Collection[str]) -> dict[str, Entry]:
    """Gives the earlier entry for each id of today that can be compared."""
    entries = errata.book.entries
    pairs = pair_entries(before.entries.values(), entries.values())
    kept = {entry.id for entry in pairs.values()}
    errata.added = [entry for id_, entry in entries.items() if id_ not in pairs and not _is_in(entry, broken)]
    errata.removed = [entry for id_, entry in before.entries.items() if id_ not in kept]
    pairs = {
        id_: old for id_, old in pairs.items() if not _is_in(old, broken) and not _is_in(entries[id_], broken)
    }
    for new, old in ((entry, pairs[id_]) for id_, entry in entries.items() if id_ in pairs):
        if compare_words(old.name, new.name):
            errata.renamed.append((old, new))
        then, now = _parts(old), _parts(new)
        # Words that only moved between the definition and the text read as they did.
        if (then["definition"] + then["text"]) == (now["definition"] + now["text"]):
            then |= {part: now[part] for part in ("definition", "text")}
        for part in (part for part in now if then[part] != now[part]):
            pieces = (
                [("".join(then[part]), "".join(now[part]))]
                if max(len(then[part]), len(now[part])) < 2
                else None
            )
            for a, b in pieces or pair_alike(then[part], now[part], str):
                errata.reword(new, part, a or "", b or "")
    return pairs


def _parts(entry: Entry) -> dict[str, list[str]]:
    def sources(*texts: Text | None) -> list[str]:
        return [text.source for text in texts if text]

    rule = entry.rule
    requires = (*(rule.calculator.requires if rule.calculator else ()), *rule.requires) if rule else ()
    benefits = rule.benefits if rule else ()
    return {
        "definition": sources(entry.definition),
        "text": sources(entry.text),
        "category": [entry.category or ""],
        "aliases": [", ".join(sorted(entry.aliases))],
        "tags": [", ".join(sorted(entry.tags))],
        "requires": sources(*(each.text for each in requires), *(each.why for each in benefits)),
        "benefits": [
            f"{each.text.source} ({each.unit})" if each.unit else each.text.source for each in benefits
        ],
        "ruling": sources(*entry.rulings),
        "gap": sources(*entry.gaps),
    }


def _compare_pages(errata: Errata, before: Book, broken: Collection[str]) -> None:
    """What pages say outside their entries. A page that is new, moved or gone corrects nothing."""
    earlier = {page.path: page for page in before.pages}
    for page in errata.book.pages:
        old = earlier.get(page.path)
        if old and old.body.source != page.body.source and old.body.place.path not in broken:
            errata.reword(page, "page", _between_entries(old), _between_entries(page))


def _between_entries(page: Page) -> str:
    lines = page.body.source.split("\n")
    for index in (entry.heading for entry in page.entries if entry.heading is not None):
        if index < 0:
            return ""
        heading = page.headings[index]
        later = (each.line for each in page.headings[index + 1 :] if each.level <= heading.level)
        end = next(later, len(lines))
        lines[heading.line : end] = [""] * (end - heading.line)
    return "" if ERRATA_MARK in page.body.source else "\n".join(lines)


def _compare_facts(errata: Errata, before: Book) -> None:
    words = Words(errata.book)

    def described(fact: Fact) -> str:
        values = words("between", low=fact.low, high=fact.high) if fact.kind == "range" else ""
        labels = list(fact.labels.values())
        values = values or ", ".join(sorted(labels) if fact.kind == "one_of" else labels)
        return words("fact_is", label=fact.label, value=values) if values else fact.label

    pairs = pair_facts(before.facts, errata.book.facts)
    for id_, fact in before.facts.items():
        errata.reword(
            pairs.get(id_, fact), "fact", described(fact), described(pairs[id_]) if id_ in pairs else ""
        )
    kept = {fact.id for fact in pairs.values()}
    for fact in (fact for fact in errata.book.facts.values() if fact.id not in kept):
        errata.reword(fact, "fact", "", described(fact))
