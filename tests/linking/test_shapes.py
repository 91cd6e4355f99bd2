import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown import Markdown

from rulebinder.linking.shapes import _BLIND_TO_WORDS, Shapes

PIECES = [
    "a",
    "Xy",
    "é",
    "1",
    "1st",
    "*",
    "**",
    " ",
    "  ",
    "\n",
    "\n\n",
    "- ",
    "* ",
    "+ ",
    "1. ",
    *".,!?'()+-—’",
]
EVERYTHING = sorted(_BLIND_TO_WORDS - {"codehilite"})


def both(extensions, configs=None):
    markdown = Markdown(extensions=extensions, extension_configs=configs or {})

    def convert(source):
        return markdown.reset().convert(source)

    return Shapes(convert, extensions, configs or {}).convert, convert


CONVERTERS = [both(["toc", "tables", "fenced_code"]), both(EVERYTHING)]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES), max_size=16).map("".join))
def test_a_text_comes_out_as_markdown_gives_it(source):
    for by_shape, directly in CONVERTERS:
        assert by_shape(source) == directly(source)


@pytest.mark.parametrize(
    ("extension", "config", "made"),
    [("abbr", {"glossary": {"HP": "Hit Points"}}, "<abbr"), ("pymdownx.smartsymbols", {}, "<sup>")],
)
def test_an_extension_that_reads_words_gets_the_words(extension, config, made):
    by_shape, _ = both([extension], {extension: config})
    assert made in by_shape("The 1st HP goes.")


def test_one_shape_is_converted_once():
    asked = []
    shapes = Shapes(lambda source: asked.append(source) or Markdown().convert(source), ["toc"], {})
    assert shapes.convert("Roll **two dice**.") == "<p>Roll <strong>two dice</strong>.</p>"
    assert shapes.convert("Take, if you like, **a card**.") != ""
    assert shapes.convert("Take **one card**.") == "<p>Take <strong>one card</strong>.</p>"
    assert len(asked) == 2
