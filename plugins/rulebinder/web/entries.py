"""Sets an entry in HTML, once for its own place and once for its card."""

from typing import NamedTuple

from markupsafe import Markup

from rulebinder.engine.calculators import Mechanics, Option, Phrase
from rulebinder.engine.lists import formula, open_options, terms_of_picking
from rulebinder.language import Words
from rulebinder.linking.linker import Linker, Passage
from rulebinder.linking.prose import plain_text
from rulebinder.model.entries import Entry, Text
from rulebinder.web.backlinks import Uses, sentences
from rulebinder.web.excerpts import opening, portable
from rulebinder.web.templating import macros

LEVEL = "\x9f\x9d"


class EntryView(NamedTuple):
    """`body` goes under the entry's heading. `brief` is its definition, or the opening of its text.

    `summary` and `words` are the brief and the body as plain text. `uses` are the entries that it mentions.
    """

    heading: str
    body: str
    card: str
    brief: str
    summary: str
    words: str
    uses: Uses


class BenefitView(NamedTuple):
    text: Markup
    why: Markup | None
    amount: str
    bonus: bool


class EntryRenderer:
    """Sets the text of one book."""

    def __init__(self, linker: Linker, mechanics: Mechanics, words: Words) -> None:
        self.linker, self.mechanics, self.words = linker, mechanics, words

    def phrase(self, phrase: Phrase, passage: Passage, prefix: str = "") -> Markup:
        return Markup(self.linker.phrase(phrase, passage, prefix))

    def benefits(self, option: Option, passage: Passage) -> list[BenefitView]:
        return [
            BenefitView(
                self.phrase(benefit.text, passage, f"{option.entry.id}-benefit-{at}"),
                self.phrase(benefit.when.phrase, passage) if benefit.when else None,
                formula(option, benefit),
                benefit.bonus,
            )
            for at, benefit in enumerate(option.benefits)
        ]

    def view(self, entry: Entry, section: str | None = None) -> EntryView:
        """`section` is the entry's text as HTML, where the host has rendered it with its page."""
        passage = Passage(entry.page, entry.key)

        def block(text: Text | None, part: str) -> str:
            return self.linker.block(text, passage, f"{entry.id}-{part}") if text else ""

        definition = block(entry.definition, "definition")
        text = block(entry.text, "text") if section is None else self.linker.link(section, passage)
        mechanics = self._mechanics(entry, passage)
        asides = [
            (kind, Markup(block(note, f"{kind}-{at}")))
            for kind, notes in (("ruling", entry.rulings), ("gap", entry.gaps))
            for at, note in enumerate(notes)
        ]
        # An entry of a Markdown glossary has only its text, which then is its definition.
        is_defined_by_text = not definition and not entry.rule
        body = macros("entries").body(
            Markup(text if is_defined_by_text else definition),
            Markup("" if is_defined_by_text else text),
            mechanics,
            asides,
            self.words,
        )
        start = portable(opening(text), entry.url) if text else ""
        brief = portable(definition, entry.url) or start
        rest = (
            str(macros("entries").body("", "", mechanics, asides, self.words)) if mechanics or asides else ""
        )
        card = brief + (start if definition else "") + portable(rest, entry.url)
        summary = plain_text(brief)
        words = plain_text(body) if text or mechanics or asides else summary
        return EntryView(
            self._heading(entry), str(body), card, brief, summary, words, sentences(passage.mentions)
        )

    def _heading(self, entry: Entry) -> str:
        """`LEVEL` stands for its level, which differs between its chapter and the glossary."""
        return str(macros("entries").heading(entry, LEVEL, self.words))

    def _mechanics(self, entry: Entry, passage: Passage) -> str:
        option, query = self.mechanics.rules.get(entry.id), self.mechanics.lists.get(entry.id)
        if not option and not query:
            return ""
        terms = self.phrase(terms_of_picking(option, self.linker.book.entries), passage) if option else ""
        requires = [self.phrase(each.phrase, passage) for each in option.requires] if option else []
        benefits = self.benefits(option, passage) if option else []
        listed = query and [
            (found, [self.phrase(need, Passage(entry.page, entry.key)) for need in found.needs])
            for found in open_options(query)
        ]
        if not (terms or requires or benefits or query):
            return ""
        return Markup(macros("entries").mechanics(terms, requires, benefits, listed, self.words))
