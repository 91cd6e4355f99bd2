"""JSON Schemas of the forms, as an editor meets them.

An editor's YAML has numbers, yes and no where Rulebinder reads only text, and a form may be typed
short, so each of pydantic's schemas is widened.
"""

import ast
import inspect
import json
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from rulebinder.model.facts import YES_NO
from rulebinder.sources.forms.base import SHORTHANDS, Form
from rulebinder.sources.forms.book import BookForm
from rulebinder.sources.forms.chapters import ChapterForm
from rulebinder.sources.forms.terms import TermForm

KINDS: dict[str, type[Form]] = {
    "book": BookForm,
    "chapter": ChapterForm,
    "glossary": TermForm,
}
_TEXT: JsonSchemaValue = {"type": ["string", "number", "boolean", "null"]}
_DRAFT = "http://json-schema.org/draft-07/schema#"  # The draft that every YAML editor knows.
_DEFINITIONS = "definitions"


def _either(*schemas: JsonSchemaValue) -> JsonSchemaValue:
    return {"anyOf": [part for schema in schemas for part in schema.get("anyOf", [schema])]}


@cache
def _descriptions(form: type[Form]) -> dict[str, str]:
    """The docstring under each field. pydantic can read them too, but would do so at every start."""
    found = {} if form is Form else dict(_descriptions(form.__mro__[1]))
    (declared,) = ast.parse(inspect.getsource(form)).body
    for pair in pairwise(ast.iter_child_nodes(declared)):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(words))):
                found[name.rstrip("_")] = words
    return found


class _AsTyped(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | _TEXT

    def int_schema(self, schema: Any) -> JsonSchemaValue:
        return super().int_schema(schema) | {"type": ["integer", "null"]}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": [True, False, *(word for word in YES_NO if word not in ("true", "false")), None]}

    def literal_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": [*(int(word) if word.isdigit() else word for word in schema["expected"]), None]}

    def dict_schema(self, schema: Any) -> JsonSchemaValue:
        return super().dict_schema(schema) | {"type": ["object", "null"]}

    def list_schema(self, schema: Any) -> JsonSchemaValue:
        return super().list_schema(schema) | {"type": ["array", "null"]}

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        full = self.generate_inner(schema["schema"])
        if schema["function"]["function"] not in SHORTHANDS:
            return full
        if "items" in full:
            return _either(full, full["items"])
        return _either(full, _TEXT, {"type": "array", "items": _either(full, _TEXT)})

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        full, form = super().model_schema(schema), schema["cls"]
        full.pop("description", None)
        for name in full["properties"].keys() & _descriptions(form).keys():
            part = full["properties"][name]
            # Draft 7 ignores whatever stands beside a $ref.
            full["properties"][name] = (_either(part) if "$ref" in part else part) | {
                "description": _descriptions(form)[name]
            }
        full["title"] = form.__name__.removesuffix("Form")
        return _either(full, _TEXT if form.short_for else {"type": "null"})


def schema_text(kind: str) -> str:
    made = KINDS[kind].model_json_schema(
        ref_template=f"#/{_DEFINITIONS}/{{model}}", schema_generator=_AsTyped
    )
    definitions = made.pop("$defs", {})
    if kind == "glossary":
        term = made["anyOf"][0]
        definitions = {"Term": term, "NamedTerm": {key: term[key] for key in term if key != "required"}}
        full, named = ({"$ref": f"#/{_DEFINITIONS}/{name}"} for name in definitions)
        by_name = {"type": "object", "additionalProperties": _either(_TEXT, named)}
        one = by_name | {"maxProperties": 1, "not": {"required": ["definition"]}}
        made = _either({"type": ["array", "null"], "items": _either(full, one)}, by_name)
    schema = {"$schema": _DRAFT, **made, "title": f"Rulebinder {kind}", _DEFINITIONS: definitions}
    return json.dumps(schema, ensure_ascii=False, indent=1) + "\n"
