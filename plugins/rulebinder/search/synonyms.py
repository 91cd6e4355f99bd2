"""The table from words that people type to the site's terms that they may mean. The lists are in thesaurus/."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files

from rulebinder.language import base_language
from rulebinder.search.lexicon import Lexicon, irregular_forms, stem_of

Synonyms = Mapping[str, Mapping[int, int]]
"""For a word or a phrase of two, some terms, each with how far it is trusted, in hundredths."""

_SAME, _LEADS_TO, _PHRASE = 80, 65, 90
# Each costs the reader a piece of the index, and a common one a large piece.
_MOST_TERMS, _LEAST_RARITY = 8, 20


@cache
def _thesaurus(language: str) -> dict[str, dict[str, int]]:
    """For each word or phrase, the words that it leads to, with their trust."""
    file, found = files(__package__) / "thesaurus" / f"{language}.txt", dict[str, dict[str, int]]()
    for line in file.read_text("utf-8").splitlines() if file.is_file() else ():
        typed, _, meant = line.partition("#")[0].partition(":")
        trust = _PHRASE if "+" in typed else _LEADS_TO if meant else _SAME
        for word in typed.split():
            own = found.setdefault(word.replace("+", " "), {})
            own |= {other: trust for other in (meant or typed).split() if own.get(other, 0) < trust}
    return found


def make_synonyms(lexicon: Lexicon, rarities: list[int], languages: Iterable[str]) -> Synonyms:
    """A word that leads to no term is in the table too, so that it isn't taken for a typo."""
    return {
        form: row
        for language in dict.fromkeys(map(base_language, languages))
        if _thesaurus(language)
        for forms, row in _rows(lexicon, rarities, language)
        for form in forms
    }


def _rows(lexicon: Lexicon, rarities: list[int], language: str) -> Iterator[tuple[list[str], dict[int, int]]]:
    stem = stem_of(language)
    terms = {stem(forms[0]): at for at, forms in enumerate(lexicon.terms)}
    irregular = {group[0]: group[1:] for group in irregular_forms(language)}
    groups: dict[str, tuple[list[str], dict[int, int]]] = {}
    for typed, meant in _thesaurus(language).items():
        word, space, second = typed.partition(" ")
        forms, trusts = groups.setdefault(stem(word) + space + second, ([], {}))
        forms += (form + space + second for form in (word, *irregular.get(word, ())))
        for other, trust in meant.items():
            if (term := terms.get(stem(other))) is not None and rarities[term] >= _LEAST_RARITY:
                trusts[term] = max(trusts.get(term, 0), trust)
    for key, (forms, trusts) in groups.items():
        if (own := terms.get(key)) is not None:
            # A word that the site uses often says little, and so does whatever it leads to.
            trusts = {
                at: trust * rarities[own] // max(rarities[own], rarities[at]) for at, trust in trusts.items()
            }
            trusts.pop(own, None)
            forms = [*forms, *lexicon.terms[own]]
        best = sorted(trusts, key=lambda at: -(trusts[at] ** 2) * rarities[at])[:_MOST_TERMS]
        yield forms, {at: trusts[at] for at in sorted(best) if trusts[at]}
