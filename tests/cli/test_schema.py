from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.sites import REPOSITORY, Folder

SAMPLES = [*REPOSITORY.glob("content/**/*.yml"), *REPOSITORY.glob("glossary/**/*.yml")]


class _AsAnEditorReads(yaml.SafeLoader):
    """Numbers, true and false have their types, and keys are text."""

    def construct_mapping(self, node, deep=False):
        self.flatten_mapping(node)
        return {key.value: self.construct_object(value, deep=True) for key, value in node.value}


@cache
def validator(kind):
    schema = Folder(REPOSITORY).run("schema", kind).json
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def accepts(kind, text):
    return validator(kind).is_valid(yaml.load(text, _AsAnEditorReads))


@pytest.mark.parametrize("file", SAMPLES, ids=lambda file: file.relative_to(REPOSITORY).as_posix())
def test_the_schemas_accept_the_sample_books(file):
    is_glossary = file.is_relative_to(REPOSITORY / "glossary")
    kind = "glossary" if is_glossary else "book" if file.name == "book.yml" else "chapter"
    assert accepts(kind, file.read_text("utf-8"))


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("book", ""),
        ("book", "uses: core\nnever: Rest assured\nglossary: spells.md\nsilence: [gap, {unused-term: Oar}]"),
        (
            "book",
            "facts:\n  rope:\n  lamp: Lamp\n  wind: {scale: [calm, gale], fixed: 'yes'}\n  n: {range: [0, 3], default: 1}",
        ),
        ("book", "glossary:\n  - {page: a.md, level: 2}\n  - {page: notes, level: page}"),
        ("glossary", "Oar: Wood.\nReef:\n  definition: Shorten sail.\n  aliases: Reefing"),
        ("glossary", "- name: Oar\n  aliases: Sweep\n  category:\n- Reef: Shorten sail."),
        (
            "chapter",
            "rules:\n- {name: A, requires: rope, benefits: Holds., cost: 2, options: c, gap: Unsaid.}",
        ),
        (
            "chapter",
            "rules:\n- name: A\n  calculator: {budget: 2, values: {a: 1, b: {is: a}}}\n  rules: [{name: B, calculator: c}]",
        ),
    ],
)
def test_the_schemas_accept_the_short_forms(kind, text):
    assert accepts(kind, text)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("book", "titel: Sailing"),
        ("book", "match: loose"),
        ("book", "facts: {grit: {range: [1]}}"),
        ("glossary", "- name: Oar\n  defenition: Wood."),
        ("glossary", "- definition: Wood."),
        ("chapter", "rules:\n- text: No name."),
        ("chapter", "rules:\n- name: A\n  rules:\n  - {name: B, benefits: [{text: A, bonus: maybe}]}"),
    ],
)
def test_the_schemas_refuse_mistakes(kind, text):
    assert not accepts(kind, text)
