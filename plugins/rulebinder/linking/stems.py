"""Brings the inflected forms of a word to one stem, in languages other than English."""

from collections.abc import Callable

from rulebinder.language import base_language

_SNOWBALL = {
    "ar": "arabic",
    "ca": "catalan",
    "cs": "czech",
    "da": "danish",
    "de": "german",
    "el": "greek",
    "eo": "esperanto",
    "es": "spanish",
    "et": "estonian",
    "eu": "basque",
    "fi": "finnish",
    "fr": "french",
    "ga": "irish",
    "hi": "hindi",
    "hu": "hungarian",
    "hy": "armenian",
    "id": "indonesian",
    "it": "italian",
    "lt": "lithuanian",
    "nb": "norwegian",
    "ne": "nepali",
    "nl": "dutch",
    "no": "norwegian",
    "pl": "polish",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "sr": "serbian",
    "sv": "swedish",
    "ta": "tamil",
    "tr": "turkish",
    "yi": "yiddish",
}
_SHORTEST_STEM = 3


def stemmer(language: str) -> Callable[[str], str] | None:
    """A function from a lower-case word to its stem, where Snowball has one for the language."""
    if not (name := _SNOWBALL.get(base_language(language))):
        return None
    import snowballstemmer

    if name not in snowballstemmer.algorithms():
        return None
    stem_word: Callable[[str], str] = snowballstemmer.stemmer(name).stemWord

    def stem(word: str) -> str:
        found = stem_word(word)
        return found if len(found) >= _SHORTEST_STEM else word

    return stem
