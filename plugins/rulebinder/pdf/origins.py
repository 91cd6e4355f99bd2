"""Tells where a piece of printed text was typed, for the warnings about it."""

import re
from typing import NamedTuple

from rulebinder.model.entries import Text
from rulebinder.model.problems import Place
from rulebinder.text.lines import SourceFiles, place_in

_MARKUP = r"(?:<[^<>]*>|\]\([^()]*\)|&\w+;|[\W_])*+"


class Origin(NamedTuple):
    """`page` is the path of the page that shows the text."""

    text: Text
    files: SourceFiles
    page: str = ""

    def place_at(self, offset: int) -> Place:
        return place_in(self.text, offset, self.files)

    def place_of(self, *clues: str) -> Place:
        """The line that holds the first of the clues to be found, else the text's first line."""
        found = (self.text.source.find(clue) for clue in clues if clue)
        return self.place_at(next((at for at in found if at >= 0), 0))

    def place_of_words(self, words: str) -> Place:
        """As `place_of`, for words that markup may stand between."""
        wanted = [re.escape(word) for word in re.findall(r"[^\W_]+", words[:1000])]
        found = (re.search(_MARKUP.join(wanted[:count]), self.text.source) for count in (100, 8, 2))
        return self.place_at(next((each.start() for each in found if each), 0))
