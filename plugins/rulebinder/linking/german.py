"""Tells a German word's inflections from the other words of its stem: Zaubers, but not Zauberer."""

import re

_ENDINGS = ("", "e", "n", "en", "s", "es", "em", "ns", "ens", "nen", "se", "sen", "ses")
_UMLAUTS = str.maketrans({"ä": "a", "ö": "o", "ü": "u", "ß": "ss"})
# On any other noun, -er makes the one who does it: Krieg and Krieger.
_PLURAL_IN_ER = re.compile(
    "(?:amt|bad|band|bild|blatt|brett|buch|dach|dorf|fach|fass|feld|geist|geld|gemach|gemut|geschlecht"
    "|gesicht|gespenst|gewand|glas|glied|gott|grab|gras|gut|haupt|haus|holz|horn|huhn|kalb|kind|kleid|korn"
    "|kraut|lamm|land|leib|licht|lied|loch|mal|mann|maul|mund|nest|rad|rand|rind|schild|schloss|schwert"
    "|strauch|tal|tuch|tum|volk|wald|weib|wort|wurm|^ei)$"
)
_ADJECTIVE = re.compile(
    r"(?:ig|isch|lich|bar|los|sam|haft|voll|nd|iv|al|ell|iert)$|^(?:un)?(?:.*ge|be|ver|er|ent|zer).+(?:t|en)$"
)


def is_inflection(name: str, word: str, is_attribute: bool) -> bool:
    """`is_attribute` where the name goes on after this word, which is then most likely an adjective."""
    plain_name, plain_word = name.translate(_UMLAUTS), word.translate(_UMLAUTS)
    for cut in range(max(len(plain_name) - 3, 2), len(plain_name) + 1):
        base, endings = plain_name[:cut], set(_ENDINGS)
        if _PLURAL_IN_ER.search(base):
            endings |= {"er", "ern"}
        elif is_attribute or (_ADJECTIVE.search(base) and name[:cut] == word[:cut]):
            endings.add("er")
        if plain_word.startswith(base) and {plain_name[cut:], plain_word[cut:]} <= endings:
            return True
    return False
