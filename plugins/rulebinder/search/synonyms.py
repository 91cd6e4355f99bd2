"""The table from words that people type to the site's terms that they may mean. The lists are in thesaurus/."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from rulebinder.language import base_language
from rulebinder.search.lexicon import Lexicon, irregular_forms, stem_of

Synonyms = Mapping[str, Mapping[int, int]]
"""For a word or a phrase of two, some terms, each with how far it is trusted, in hundredths."""

_SAME, _LEADS_TO, _PHRASE = 80, 65, 90
# Each costs the reader a piece of the index, and a common one a large piece.
_MOST_TERMS, _LEAST_RARITY = 8, 20


class _Headword(NamedTuple):
    """`meant` has the stems that its forms lead to, with their trust."""

    forms: set[str]
    meant: dict[str, int]


@cache
def _thesaurus(language: str) -> dict[str, _Headword]:
    """By stem. A phrase is known by its first word's stem, and its second word."""
    file, found = files(__package__) / "thesaurus" / f"{language}.txt", dict[str, _Headword]()
    if not file.is_file():
        return found
    stem, irregular = stem_of(language), {group[0]: group[1:] for group in irregular_forms(language)}
    for line in file.read_text("utf-8").splitlines():
        left, _, right = line.partition("#")[0].partition(":")
        trust = _PHRASE if "+" in left else _LEADS_TO if right else _SAME
        stems = [stem(word) for word in (right or left).split()]
        for typed in left.split():
            word, space, second = typed.replace("+", " ").partition(" ")
            forms, meant = found.setdefault(stem(word) + space + second, _Headword(set(), {}))
            forms.update(form + space + second for form in (word, *irregular.get(word, ())))
            meant.update({other: trust for other in stems if meant.get(other, 0) < trust})
    return found


def make_synonyms(lexicon: Lexicon, rarities: list[int], languages: Iterable[str]) -> Synonyms:
    """A word that leads to no term is in the table too, so that it isn't taken for a typo."""
    table: dict[str, dict[int, int]] = {}
    nothing: dict[int, int] = {}
    for language in filter(_thesaurus, dict.fromkeys(map(base_language, languages))):
        stem = stem_of(language)
        terms = {stem(forms[0]): at for at, forms in enumerate(lexicon.terms)}
        for key, (forms, meant) in _thesaurus(language).items():
            trusts = {terms[other]: trust for other, trust in meant.items() if other in terms}
            own = terms.get(key)
            row = trusts and _best(trusts, own, rarities)
            for form in sorted(forms if own is None else forms.union(lexicon.terms[own])):
                table[form] = row or nothing
    return table


def _best(trusts: dict[int, int], own: int | None, rarities: list[int]) -> dict[int, int]:
    """A word that the site uses often says little, and so does whatever it leads to. `own` is its term."""
    rarity = 100 if own is None else rarities[own]
    kept = {
        at: trust * rarity // max(rarity, rarities[at])
        for at, trust in trusts.items()
        if at != own and rarities[at] >= _LEAST_RARITY
    }
    best = sorted(kept, key=lambda at: -(kept[at] ** 2) * rarities[at])[:_MOST_TERMS]
    return {at: kept[at] for at in sorted(best) if kept[at]}
